package org.clew.tests.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.clew.engine.authoring.PluginKind;
import org.clew.engine.authoring.Scaffold;
import org.clew.harness.Engine;
import org.clew.host.Host;

/** Plugin projects side by side, so that one Maven builds them all. */
record Projects(Path folder) implements Host {
    void scaffold(PluginKind kind) {
        new Scaffold(kind, "my-" + kind.id()).write(folder.resolve(kind.id()), this, Engine.CATALOG);
    }

    /** Runs {@code mvn package} on some of them, and gives what it printed. */
    String build(List<String> names) throws IOException {
        Files.writeString(
                folder.resolve("pom.xml"),
                String.format(
                        Locale.ROOT,
                        """
                        <project>
                          <modelVersion>4.0.0</modelVersion>
                          <groupId>local</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging>
                          <modules>%s</modules>
                        </project>
                        """,
                        names.stream()
                                .map(name -> "<module>" + name + "</module>")
                                .collect(Collectors.joining())));
        ProcessBuilder maven = new ProcessBuilder("mvn", "--batch-mode", "package", "-DforkCount=0")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
        maven.environment()
                .merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC", (own, more) -> own + " " + more);
        Process process = maven.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }

    @Override
    public Path home() {
        return Engine.CHECKOUT.resolve("target/clew");
    }

    @Override
    public Path userFolder() {
        return folder;
    }

    @Override
    public String version() {
        return "0";
    }

    @Override
    public void startFeature(String name) {}

    @Override
    public List<String> command() {
        return List.of();
    }
}
