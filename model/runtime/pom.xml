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

  <artifactId>loopspec-runtime</artifactId>
  <description>What hosts share: the binding of a heap to a loop, errors, inspect, console and the common Web APIs.</description>

  <dependencies>
    <dependency>
      <groupId>org.loopspec</groupId>
      <artifactId>loopspec-loop</artifactId>
    </dependency>
    <dependency>
      <groupId>org.loopspec</groupId>
      <artifactId>loopspec-javascript</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- The policies are tested on the loop's scenarios, which are not built when tests are skipped. -->
    <profile>
      <id>scenarios</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.loopspec</groupId>
          <artifactId>loopspec-loop</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
