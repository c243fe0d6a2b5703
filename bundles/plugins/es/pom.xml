<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-plugins</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-es</artifactId>
  <description>An evolution strategy that follows an estimated gradient</description>
</project>
