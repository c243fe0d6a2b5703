package org.clew.harness;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.clew.engine.store.Digest;
import org.clew.engine.store.Disk;

/** Looks at whole folders. */
public final class Folders {
    private Folders() {}

    /** A hash of each file of a results folder that must be the same for the same experiment, by its path. */
    public static SortedMap<String, String> contents(Path folder) {
        SortedMap<String, String> contents = new TreeMap<>();
        walk(folder).stream()
                .filter(file -> Files.isRegularFile(file) && !file.endsWith("status.json"))
                .forEach(file -> contents.put(folder.relativize(file).toString(), Digest.of(Disk.read(file))));
        return contents;
    }

    /** The size of all its files. */
    public static long bytes(Path folder) {
        return walk(folder).stream()
                .filter(Files::isRegularFile)
                .mapToLong(file -> file.toFile().length())
                .sum();
    }

    public static void copy(Path from, Path to) {
        walk(from).stream()
                .filter(Files::isRegularFile)
                .forEach(file -> Disk.write(to.resolve(from.relativize(file)), Disk.read(file)));
    }

    private static List<Path> walk(Path folder) {
        return Disk.reading(folder, () -> {
            try (Stream<Path> files = Files.walk(folder)) {
                return files.toList();
            }
        });
    }
}
