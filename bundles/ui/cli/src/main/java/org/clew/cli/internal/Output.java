package org.clew.cli.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.clew.api.BadInputException;
import org.clew.engine.store.Disk;
import org.jspecify.annotations.Nullable;

/** Where a command's one product goes. */
final class Output {
    private Output() {}

    static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
    }

    /** Writes to standard output if no file is named, and otherwise in place, since the file may be a pipe or a device. */
    static void write(Session session, @Nullable Path file, byte[] content) {
        if (file == null) {
            session.out().flush();
            System.out.write(content, 0, content.length);
            System.out.flush();
        } else if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder: name a file.");
        } else {
            Disk.writing(file, () -> {
                Path folder = requireNonNull(file.toAbsolutePath().getParent());
                if (!Files.isDirectory(folder)) {
                    Files.createDirectories(folder);
                }
                return Files.write(file, content);
            });
        }
    }
}
