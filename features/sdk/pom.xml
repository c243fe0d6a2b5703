<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-features</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-feature-sdk</artifactId>
  <packaging>pom</packaging>
  <description>The jars that a user's plugin project builds against; never started</description>

  <dependencies>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-kernels</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-testkit</artifactId>
      <version>${project.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
