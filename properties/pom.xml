<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.loopspec</groupId>
    <artifactId>loopspec</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>loopspec-properties</artifactId>
  <description>Laws, myths, program generators and the litmus corpus.</description>

  <properties>
    <test.jit>${test.jit.long}</test.jit>
    <loopspec.programs>600</loopspec.programs>
    <loopspec.samples>60</loopspec.samples>
    <loopspec.seed>1</loopspec.seed>
    <loopspec.bound>2</loopspec.bound>
    <loopspec.bound.themes>4</loopspec.bound.themes>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.loopspec</groupId>
      <artifactId>loopspec-counterexamples</artifactId>
    </dependency>
    <dependency>
      <groupId>org.loopspec</groupId>
      <artifactId>loopspec-conformance</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.loopspec</groupId>
      <artifactId>loopspec-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <loopspec.programs>${loopspec.programs}</loopspec.programs>
            <loopspec.samples>${loopspec.samples}</loopspec.samples>
            <loopspec.seed>${loopspec.seed}</loopspec.seed>
            <loopspec.bound>${loopspec.bound}</loopspec.bound>
            <loopspec.bound.themes>${loopspec.bound.themes}</loopspec.bound.themes>
            <loopspec.write>${loopspec.write}</loopspec.write>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <excludedGroups>${skipped.tags},laws</excludedGroups>
            </configuration>
          </execution>
          <!-- Last of all, so that the build ends with their table. -->
          <execution>
            <id>laws</id>
            <phase>verify</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>laws</groups>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>long</id>
      <properties>
        <loopspec.programs>6000</loopspec.programs>
        <loopspec.samples>600</loopspec.samples>
        <loopspec.seed>fresh</loopspec.seed>
        <loopspec.bound>3</loopspec.bound>
        <loopspec.bound.themes>5</loopspec.bound.themes>
      </properties>
    </profile>
  </profiles>
</project>
