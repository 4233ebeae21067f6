<!-- Two libraries in one jar, without the data that loopspec never reads. No class is left out. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>trimmed</id>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <useStrictFiltering>true</useStrictFiltering>
      <includes>
        <include>org.graalvm.shadowed:icu4j</include>
        <include>com.microsoft.playwright:driver</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes>
          <exclude>module-info.class</exclude>
          <!-- ICU's character sets and transliterations. -->
          <exclude>**/icudata/*.cnv</exclude>
          <exclude>**/icudata/translit/**</exclude>
          <!-- Playwright's viewers and TypeScript types. -->
          <exclude>driver/package/lib/vite/**</exclude>
          <exclude>driver/package/types/**</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
