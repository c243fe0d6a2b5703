<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-api</artifactId>
  <description>Extension points and value types: all that a plugin imports</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
