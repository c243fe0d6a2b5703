<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-product</artifactId>
  <packaging>pom</packaging>
  <description>The launcher, the shipped experiments, end-to-end tests and benchmarks</description>

  <modules>
    <module>launcher</module>
    <module>ui-tests</module>
  </modules>
</project>
