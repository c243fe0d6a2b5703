package org.clew.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.clew.host.Leftovers;

/** Felix does not guard its storage against a second process, so each process has its own until it exits. */
final class Storage {
    private static final File MEMORY = new File("/dev/shm");
    private static final long ROOM_BYTES = 1L << 30;

    private Storage() {}

    /**
     * Felix makes two folders and writes two files for each bundle, which on a disk can take a third of a short command's
     * time. So this is in Linux's shared memory, unless that is scarce or the user has chosen a place.
     */
    static Path forFelix() throws IOException {
        boolean inMemory = System.getProperty("java.io.tmpdir").equals("/tmp")
                && MEMORY.canWrite()
                && MEMORY.getUsableSpace() >= ROOM_BYTES;
        return inMemory ? untilExit(Files.createTempDirectory(MEMORY.toPath(), "clew-")) : onDisk();
    }

    static Path onDisk() throws IOException {
        return untilExit(Files.createTempDirectory("clew-"));
    }

    private static Path untilExit(Path folder) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Leftovers.delete(folder)));
        return folder;
    }
}
