package org.clew.launcher;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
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

    List<String> command() {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + home.resolve("lib/jvm.options"),
                "-jar",
                home.resolve("lib/clew.jar").toString());
    }
}
