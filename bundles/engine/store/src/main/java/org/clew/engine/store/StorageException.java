package org.clew.engine.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file could not be read or written, through no fault of its content. The message is fit to show as it is. */
public final class StorageException extends UncheckedIOException {

    /** Words a failure to {@code read} or {@code write} a file. */
    public StorageException(String action, Path file, IOException cause) {
        super("cannot " + action + " " + file + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        return switch (cause) {
            case AccessDeniedException _ -> "permission denied. Change the permissions, or use another folder.";
            case NoSuchFileException _ -> "no such file or folder.";
            case FileAlreadyExistsException blocked ->
                blocked.getFile() + " is a file, not a folder. Use another folder.";
            case FileSystemException other when other.getReason() != null -> other.getReason() + ".";
            default -> cause.getMessage() + ".";
        };
    }
}
