package org.clew.ui.compare.internal;

import java.util.EnumSet;
import java.util.Set;
import org.clew.engine.analysis.table.Table;

/** The tables that a topic may have, in the order of their tabs. */
enum Facet {
    SUMMARY("Summary", "No run has been scored here yet.", Table.Kind.TEST, Table.Kind.TRAINING),
    SIGNIFICANCE(
            "Significance",
            "Select two or more configurations with several finished runs, scored on the same mazes.",
            Table.Kind.PAIRS),
    BASELINE("Baseline", "", Table.Kind.BASELINE),
    RUNS("Runs", "No run is left to show.", Table.Kind.RUNS),
    PARAMETERS(
            "Parameters",
            "No parameter differs. Select two or more configurations, from any experiments.",
            Table.Kind.DIFFERENCES),
    LEFT_OUT("Left out", "", Table.Kind.LEFT_OUT);

    final String title;

    /** What to say where there is no such table; empty to leave its tab out. */
    final String otherwise;

    private final Set<Table.Kind> kinds;

    Facet(String title, String otherwise, Table.Kind first, Table.Kind... others) {
        this.title = title;
        this.otherwise = otherwise;
        kinds = EnumSet.of(first, others);
    }

    boolean shows(Table table) {
        return kinds.contains(table.kind());
    }
}
