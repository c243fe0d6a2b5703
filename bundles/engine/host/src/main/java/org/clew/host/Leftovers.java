package org.clew.host;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Clears temporary folders away. */
public final class Leftovers {
    private Leftovers() {}

    /** Deletes what it can of a folder, and follows no link. Another process may be doing the same. */
    public static void delete(Path path) {
        File[] entries = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
        if (entries != null) {
            Stream.of(entries).map(File::toPath).forEach(Leftovers::delete);
        }
        path.toFile().delete();
    }
}
