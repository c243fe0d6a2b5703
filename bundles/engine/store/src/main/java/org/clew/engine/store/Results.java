package org.clew.engine.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A results folder, for reading. It needs no plugin, and another process may be writing it meanwhile. */
public record Results(Path path, Index index) {
    static final String INDEX = "results.json";
    private static final int MAX_DEPTH = 4;

    /** The results in exactly this folder, if it holds any. */
    public static Optional<Results> at(Path folder) {
        return Json.read(folder.resolve(INDEX), Index.class).map(index -> new Results(folder, index));
    }

    /** The results in this folder, or else those in the folders below it, by name. */
    public static List<Results> under(Path folder) {
        return Files.isDirectory(folder) ? under(folder, MAX_DEPTH).toList() : List.of();
    }

    private static Stream<Results> under(Path folder, int depth) {
        return at(folder)
                .map(Stream::of)
                .orElseGet(() -> depth == 0
                        ? Stream.empty()
                        : Disk.list(folder).stream()
                                .filter(Files::isDirectory)
                                .filter(Files::isReadable)
                                .flatMap(inner -> under(inner, depth - 1)));
    }

    /** The configurations, in the order of the experiment. */
    public List<StoredConfiguration> configurations() {
        return index.configurations().stream()
                .flatMap(name -> StoredConfiguration.at(path.resolve(SafeName.of(name))).stream())
                .toList();
    }
}
