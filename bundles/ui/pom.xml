<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-ui</artifactId>
  <packaging>pom</packaging>
  <description>The command line and the workbench</description>

  <modules>
    <module>views-api</module>
    <module>widgets</module>
    <module>bridge</module>
    <module>workbench</module>
    <module>problems</module>
    <module>plugin-wizard</module>
    <module>cli</module>
    <module>maze-canvas</module>
    <module>replay-view</module>
    <module>runs</module>
    <module>catalogue</module>
    <module>editor</module>
    <module>chart-widget</module>
    <module>convergence</module>
    <module>maze-view</module>
    <module>network-view</module>
    <module>compare-view</module>
    <module>population-view</module>
  </modules>
</project>
