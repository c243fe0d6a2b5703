<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-engine</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-runner</artifactId>
  <description>Runs experiments: budget, threads, checkpoints and tests</description>

  <dependencies>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-experiment</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
