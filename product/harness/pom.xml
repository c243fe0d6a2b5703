<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-product</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-harness</artifactId>
  <description>What tests and benchmarks share: the product as a process, the engine without Felix, and a plain grid simulator</description>

  <dependencies>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-feature-core</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-feature-plugins</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-launcher</artifactId>
      <version>${project.version}</version>
      <!-- Built first, but not on the class path, where its manifest would bring every bundle a second time. -->
      <type>pom</type>
    </dependency>
  </dependencies>
</project>
