<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.clew</groupId>
    <artifactId>clew-target-platform</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>clew-ignite</artifactId>
  <description>Apache Ignite and the cache API, unchanged, as a bundle</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.ignite</groupId>
      <artifactId>ignite-core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>javax.cache</groupId>
      <artifactId>cache-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <!-- The manifest is written out here, since bnd would analyse 9,000 classes to find it. -->
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>ignite-core,cache-api</includeArtifactIds>
              <excludes>META-INF/MANIFEST.MF,META-INF/maven/**</excludes>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Bundle-ManifestVersion>2</Bundle-ManifestVersion>
              <Bundle-SymbolicName>org.apache.ignite</Bundle-SymbolicName>
              <Import-Package>com.sun.management,sun.misc</Import-Package>
              <Export-Package>javax.cache.configuration,org.apache.ignite,org.apache.ignite.cluster,org.apache.ignite.configuration,org.apache.ignite.failure,org.apache.ignite.lang,org.apache.ignite.logger,org.apache.ignite.marshaller,org.apache.ignite.spi,org.apache.ignite.spi.communication,org.apache.ignite.spi.communication.tcp,org.apache.ignite.spi.discovery,org.apache.ignite.spi.discovery.tcp,org.apache.ignite.spi.discovery.tcp.internal,org.apache.ignite.spi.discovery.tcp.ipfinder,org.apache.ignite.spi.discovery.tcp.ipfinder.vm</Export-Package>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
