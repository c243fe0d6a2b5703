package org.clew.engine.experiment;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.clew.engine.store.SafeName;

/** A validated experiment file. */
public record Experiment(String name, String description, List<Configuration> configurations) {
    public static final int MAX_CONFIGURATIONS = 10_000;
    public static final int MAX_RUNS = 1_000_000;

    /** The keys of an experiment file beside those of {@link Recipe}. */
    public static final List<String> OWN_KEYS = List.of("format", "name", "description", "variants", "sweep");

    /** The keys that no variant or sweep can change, so that all configurations meet the same test mazes. */
    public static final List<String> SHARED_KEYS =
            Stream.concat(Stream.of("seed", "tests"), OWN_KEYS.stream()).toList();

    /** Its usual folder below that of all results. A name such as thesis/niching gives nested folders. */
    public Path folderIn(Path results) {
        return Stream.of(name.split("/", 2)).map(SafeName::of).map(Path::of).reduce(results, Path::resolve);
    }

    public long runs() {
        return configurations.stream()
                .mapToLong(configuration -> configuration.manifest().repetitions())
                .sum();
    }
}
