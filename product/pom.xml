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
  <description>The launcher, the shipped experiments, the distribution, end-to-end tests and benchmarks</description>

  <modules>
    <module>launcher</module>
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
        <module>distribution</module>
        <module>harness</module>
        <module>tests</module>
        <module>ui-tests</module>
        <module>benchmarks</module>
      </modules>
    </profile>
  </profiles>
</project>
