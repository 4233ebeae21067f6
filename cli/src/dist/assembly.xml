<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>dist</id>
  <baseDirectory>loopspec</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>contents.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
