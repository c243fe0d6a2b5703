<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-engine</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-analysis</artifactId>
  <description>Compares results: statistics, tables, the data of charts, and reports</description>

  <dependencies>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-store</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-inference</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
