<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-ui</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-chart-widget</artifactId>
  <description>A chart on a canvas, with zoom, values on hover, copy and export</description>

  <dependencies>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-widgets</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-charts</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
