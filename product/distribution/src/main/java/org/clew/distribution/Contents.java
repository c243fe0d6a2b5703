package org.clew.distribution;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * What a jar holds, as names with checksums.
 *
 * @param foreignCode its classes and inner jars, but for Clew's own
 */
record Contents(Set<String> files, Set<String> foreignCode) {

    static Contents of(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return new Contents(
                    zip.stream().map(Contents::key).collect(Collectors.toSet()),
                    zip.stream()
                            .filter(Contents::isForeignCode)
                            .map(Contents::key)
                            .collect(Collectors.toSet()));
        }
    }

    /** Whether this is the library's jar, or embeds any of its classes. */
    boolean includes(Contents library) {
        return files.equals(library.files) || !Collections.disjoint(foreignCode, library.foreignCode);
    }

    private static boolean isForeignCode(ZipEntry entry) {
        return entry.getName().matches("(?!org/clew/|.*module-info).*\\.(class|jar)");
    }

    /** The build compiles picocli anew, so only the names of its outer classes match the published ones. */
    private static String key(ZipEntry entry) {
        return entry.getName().startsWith("picocli/")
                ? entry.getName().replaceFirst("\\$.*", ".class")
                : entry.getName() + " " + Long.toHexString(entry.getCrc());
    }
}
