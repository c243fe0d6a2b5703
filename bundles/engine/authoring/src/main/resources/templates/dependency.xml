    <dependency>
      <groupId>org.clew</groupId>
      <artifactId>@@jar@@</artifactId>
      <version>@@version@@</version>
      <scope>system</scope>
      <systemPath>${clew.home}/bundles/@@jar@@.jar</systemPath>
    </dependency>
