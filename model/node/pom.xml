<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.loopspec</groupId>
    <artifactId>loopspec</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>loopspec-node</artifactId>
  <description>Node's bindings, module loading and built-in modules.</description>

  <dependencies>
    <dependency>
      <groupId>org.loopspec</groupId>
      <artifactId>loopspec-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.mvnpm</groupId>
      <artifactId>sucrase</artifactId>
      <!-- Sucrase.java names this version too. -->
      <version>3.35.1</version>
      <!-- Its packages serve its command line and source maps, which are not used. -->
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
