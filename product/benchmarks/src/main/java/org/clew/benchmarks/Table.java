package org.clew.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** A Markdown table under a heading. */
public final class Table {
    private final String title;
    private final List<List<String>> rows = new ArrayList<>();

    public Table(String title, String... columns) {
        this.title = title;
        rows.add(List.of(columns));
        rows.add(Collections.nCopies(columns.length, "---"));
    }

    /** Adds a row, and shows it as progress. */
    public void add(String... cells) {
        rows.add(List.of(cells));
        System.err.println("  " + String.join("; ", cells));
    }

    @Override
    public String toString() {
        return rows.stream()
                .map(row -> "| " + String.join(" | ", row) + " |")
                .collect(Collectors.joining("\n", "## " + title + "\n\n", ""));
    }
}
