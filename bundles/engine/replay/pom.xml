<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-engine</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-replay</artifactId>
  <description>Records champions, baselines and hand-driven agents in mazes, for showing them</description>

  <dependencies>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-experiment</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-pictures</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-analysis</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
