package org.clew.engine.experiment;

import java.util.List;

/** A validated experiment file. */
public record Experiment(String name, String description, List<Configuration> configurations) {
    public static final int MAX_CONFIGURATIONS = 10_000;
    public static final int MAX_RUNS = 1_000_000;

    /** The keys of an experiment file beside those of {@link Recipe}. */
    public static final List<String> OWN_KEYS = List.of("format", "name", "description", "variants", "sweep");

    public long runs() {
        return configurations.stream()
                .mapToLong(configuration -> configuration.manifest().repetitions())
                .sum();
    }
}
