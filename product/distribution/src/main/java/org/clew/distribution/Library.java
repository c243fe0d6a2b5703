package org.clew.distribution;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A jar in a local Maven repository: GROUP/ARTIFACT/VERSION/ARTIFACT-VERSION.jar. */
record Library(Path jar) {
    private static final Pattern LEGAL = Pattern.compile(
            "(?i)(?!.*\\.(class|java)$)(about\\.html|about_files/.+|.*(licen[cs]e|notice|copying)[^/]*|META-INF/(AL2.0|LGPL2.1))");

    String artifact() {
        return jar.getName(jar.getNameCount() - 3).toString();
    }

    String version() {
        return jar.getName(jar.getNameCount() - 2).toString();
    }

    /** Clew's own jars have none, since they lie in the build's folders. */
    Path pomFile() {
        return jar.resolveSibling(artifact() + "-" + version() + ".pom");
    }

    /** Copies the licence and notice files that it carries, which a bundle that embeds its classes leaves behind. */
    void copyLegalFiles(Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            List<? extends ZipEntry> entries = zip.stream()
                    .filter(entry -> !entry.isDirectory()
                            && LEGAL.matcher(entry.getName()).matches())
                    .toList();
            for (ZipEntry entry : entries) {
                try (InputStream content = zip.getInputStream(entry)) {
                    String name = entry.getName().replace("META-INF/", "").replace('/', '-');
                    Files.write(Files.createDirectories(folder).resolve(name), content.readAllBytes());
                }
            }
        }
    }
}
