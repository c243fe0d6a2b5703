<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-features</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-feature-cluster</artifactId>
  <packaging>pom</packaging>
  <description>What a command needs to work with a cluster</description>

  <dependencies>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-cluster</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
