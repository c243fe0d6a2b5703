<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-target-platform</artifactId>
  <packaging>pom</packaging>
  <description>What Clew builds on: third-party versions, wrappers for jars that are not bundles, and the linters</description>

  <modules>
    <module>bom</module>
    <module>batik-css</module>
    <module>jfreechart</module>
    <module>ignite</module>
    <module>picocli</module>
  </modules>

  <profiles>
    <profile>
      <!-- Left out when ./clew builds just the product. -->
      <id>checks</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <modules>
        <module>lint</module>
      </modules>
    </profile>
  </profiles>
</project>
