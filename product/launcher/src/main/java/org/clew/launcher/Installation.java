package org.clew.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/** The files of an installed Clew. */
record Installation(Path home) {
    static final String VERSION = Installation.class.getPackage().getImplementationVersion();

    /** The jars that the launcher's manifest names. */
    List<Path> classPath() throws IOException {
        try (InputStream names = requireNonNull(Installation.class.getResourceAsStream("class-path.txt"))) {
            return Stream.of(new String(names.readAllBytes(), UTF_8).split(",", -1))
                    .map(home::resolve)
                    .toList();
        }
    }

    Map<String, String> frameworkProperties() throws IOException {
        Properties stored = new Properties();
        try (Reader reader = Files.newBufferedReader(home.resolve("lib/framework.properties"))) {
            stored.load(reader);
        }
        Map<String, String> properties = new HashMap<>();
        stored.stringPropertyNames().forEach(name -> properties.put(name, stored.getProperty(name)));
        return properties;
    }

    /** With this JVM's options, whatever the launch script and the user chose, but for a debugger's port. */
    List<String> command() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.removeIf(option -> option.startsWith("-agentlib:") || option.startsWith("-Dclew.terminal="));
        command.addAll(List.of("-jar", home.resolve("lib/clew.jar").toString()));
        return List.copyOf(command);
    }
}
