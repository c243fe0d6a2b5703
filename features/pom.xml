<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-features</artifactId>
  <packaging>pom</packaging>
  <description>Named sets of bundles; a command starts only the features that it needs</description>

  <modules>
    <module>core</module>
    <module>plugins</module>
    <module>sdk</module>
    <module>view-sdk</module>
    <module>workbench</module>
    <module>charts</module>
    <module>cluster</module>
  </modules>

  <profiles>
    <profile>
      <!-- Each feature copies its bundles into the product and lists them in features/NAME.txt. -->
      <id>feature</id>
      <activation>
        <file>
          <missing>core</missing>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <configuration>
              <includeScope>runtime</includeScope>
              <includeTypes>jar</includeTypes>
              <stripVersion>true</stripVersion>
            </configuration>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                  <goal>build-classpath</goal>
                </goals>
                <configuration>
                  <outputDirectory>${clew.home}/bundles</outputDirectory>
                  <outputFile>${clew.home}/features/${project.file.parentFile.name}.txt</outputFile>
                  <prefix>bundles</prefix>
                  <fileSeparator>/</fileSeparator>
                  <pathSeparator>,</pathSeparator>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
