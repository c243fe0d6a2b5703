package org.clew.ui.compare.internal;

import org.clew.engine.analysis.table.Table;

/** The tables that a topic may have, in the order of their tabs. */
enum Facet {
    SUMMARY("Summary", "No run has been scored here yet."),
    SIGNIFICANCE(
            "Significance", "Select two or more configurations with several finished runs, scored on the same mazes."),
    BASELINE("Baseline", ""),
    RUNS("Runs", "No run is left to show."),
    PARAMETERS("Parameters", "No parameter differs. Select two or more configurations, from any experiments."),
    LEFT_OUT("Left out", "");

    final String title;

    /** What to say where there is no such table; empty to leave its tab out. */
    final String otherwise;

    Facet(String title, String otherwise) {
        this.title = title;
        this.otherwise = otherwise;
    }

    boolean shows(Table table) {
        return switch (table.kind()) {
            case TEST, TRAINING -> this == SUMMARY;
            case PAIRS -> this == SIGNIFICANCE;
            case BASELINE -> this == BASELINE;
            case RUNS -> this == RUNS;
            case DIFFERENCES -> this == PARAMETERS;
            case LEFT_OUT -> this == LEFT_OUT;
            case DATA -> false;
        };
    }
}
