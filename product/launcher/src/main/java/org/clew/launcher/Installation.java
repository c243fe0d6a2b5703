package org.clew.launcher;

import java.io.IOException;
import java.io.Reader;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** The files of an installed Clew. */
record Installation(Path home) {
    static final String VERSION = Installation.class.getPackage().getImplementationVersion();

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
