package org.clew.engine.cluster.internal.net;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.clew.engine.store.Disk;
import org.clew.host.Leftovers;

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

    @Override
    public void close() {
        Leftovers.delete(path);
    }
}
