package org.clew.engine.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** Reads and writes whole files, so that a reader or a crash never meets half of one. */
public final class Disk {
    private Disk() {}

    /** An operation on a file. */
    public interface Operation<T> {
        T run() throws IOException;
    }

    public static <T> T reading(Path file, Operation<T> operation) {
        return attempt("read", file, operation);
    }

    public static <T> T writing(Path file, Operation<T> operation) {
        return attempt("write", file, operation);
    }

    public static byte[] read(Path file) {
        return reading(file, () -> Files.readAllBytes(file));
    }

    /** Writes beside the file and then renames. The draft's name is fixed, so that the next write clears a crash's remains. */
    public static void write(Path file, byte[] content) {
        Path draft = draft(file);
        writing(file, () -> {
            Path folder = requireNonNull(file.toAbsolutePath().getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try {
                return Files.move(Files.write(draft, content), file, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                Files.deleteIfExists(draft);
                throw e;
            }
        });
    }

    /** Removes what a write that was killed may have left beside a file. */
    static void discardDraft(Path file) {
        writing(file, () -> Files.deleteIfExists(draft(file)));
    }

    private static Path draft(Path file) {
        return file.resolveSibling("." + file.getFileName() + ".draft");
    }

    /** The entries of a folder, sorted by name. */
    public static List<Path> list(Path folder) {
        return reading(folder, () -> {
            try (Stream<Path> entries = Files.list(folder)) {
                return entries.sorted().toList();
            }
        });
    }

    private static <T> T attempt(String action, Path file, Operation<T> operation) {
        try {
            return operation.run();
        } catch (IOException e) {
            throw new StorageException(action, file, e);
        }
    }
}
