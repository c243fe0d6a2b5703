package org.clew.ui.runs.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The selected value that says where experiments run from now on: on a cluster, given its file, or else here. */
record Venue(Optional<Path> cluster) {
    static final Venue HERE = new Venue(Optional.empty());

    /** For {@code clew run}. */
    List<String> arguments() {
        return cluster.map(file -> List.of("--cluster", file.toString())).orElse(List.of());
    }
}
