<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-engine</artifactId>
  <packaging>pom</packaging>
  <description>Reads, runs, stores and analyses experiments</description>

  <modules>
    <module>host</module>
    <module>catalog</module>
    <module>store</module>
    <module>extensions</module>
    <module>authoring</module>
    <module>experiment</module>
    <module>runner</module>
    <module>pictures</module>
    <module>analysis</module>
    <module>replay</module>
    <module>charts</module>
    <module>cluster</module>
  </modules>
</project>
