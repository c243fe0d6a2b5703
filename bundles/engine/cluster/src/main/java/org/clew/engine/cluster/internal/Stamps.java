package org.clew.engine.cluster.internal;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import org.clew.engine.store.Disk;
import org.jspecify.annotations.Nullable;

/** Tells which files have changed since it last saw them. */
final class Stamps {
    private final Map<Path, Stamp> seen = new HashMap<>();

    private record Stamp(
            FileTime modified, long size, @Nullable Object key) {}

    /** Whether the file exists, and is new or changed. */
    boolean update(Path file) {
        return Disk.reading(file, () -> {
            try {
                BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
                Stamp stamp = new Stamp(now.lastModifiedTime(), now.size(), now.fileKey());
                return !stamp.equals(seen.put(file, stamp));
            } catch (NoSuchFileException _) {
                return false;
            }
        });
    }
}
