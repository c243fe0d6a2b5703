<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-plugins</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-trees</artifactId>
  <description>Decision trees, with their crossover and mutation</description>
  <dependencies>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-kernels</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
