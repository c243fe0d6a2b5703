<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-bundles</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-testkit</artifactId>
  <description>Contract tests that a plugin's test inherits</description>

  <dependencies>
    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>clew-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The anonymous contracts are meant to fail, and JUnit would warn that it skips them. -->
          <excludes>
            <exclude>%regex[.*\$[0-9]+\.class]</exclude>
          </excludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
