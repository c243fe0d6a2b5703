<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-plugins</artifactId>
  <packaging>pom</packaging>
  <description>The built-in plugins, one bundle per concern</description>

  <modules>
    <module>baselines</module>
    <module>cma-es</module>
    <module>controllers</module>
    <module>crossover</module>
    <module>generators</module>
    <module>genetic</module>
    <module>grid</module>
    <module>map-elites</module>
    <module>maze-formats</module>
    <module>memetic</module>
    <module>mutation</module>
    <module>networks</module>
    <module>objectives</module>
    <module>replacement</module>
    <module>selection</module>
    <module>training</module>
    <module>trees</module>
    <module>neat</module>
    <module>novelty</module>
    <module>robot</module>
    <module>es</module>
  </modules>

  <dependencies>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
