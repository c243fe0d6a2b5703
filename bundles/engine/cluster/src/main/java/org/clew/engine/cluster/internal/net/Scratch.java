package org.clew.engine.cluster.internal.net;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.engine.store.Disk;

/** A temporary folder that only this user can enter. */
public record Scratch(Path path) implements AutoCloseable {
    private static final String PREFIX = "clew-work-";

    public static Scratch create() {
        Path temp = Path.of(System.getProperty("java.io.tmpdir"));
        return new Scratch(Disk.writing(temp, () -> Files.createTempDirectory(temp, PREFIX)));
    }

    /** The one that another process made, unless the path is that of some other folder. */
    public static Optional<Scratch> at(Path path) {
        return Optional.of(new Scratch(path))
                .filter(_ -> String.valueOf(path.getFileName()).startsWith(PREFIX));
    }

    /** Deletes what it can. Another process may be doing the same. */
    @Override
    public void close() {
        delete(path.toFile());
    }

    private static void delete(File file) {
        File[] entries = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (entries != null) {
            Stream.of(entries).forEach(Scratch::delete);
        }
        file.delete();
    }
}
