package org.clew.engine.analysis.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Table;
import org.clew.engine.analysis.table.Tables;

/** A report for a terminal. */
final class TextForm {
    /** More pairs than this, and the short form shows only those of the best configuration. */
    private static final int BRIEF_PAIRS = 6;

    private TextForm() {}

    static String full(List<Section> sections) {
        return sections.stream()
                        .map(section -> section(section.comparison(), section.tables()))
                        .collect(Collectors.joining("\n"))
                + Section.key(sections).map(key -> "\n" + TextTable.of(key)).orElse("");
    }

    /** The tables that answer the first question, which did best, without the rest. */
    static String brief(List<Section> sections) {
        List<String> parts = new ArrayList<>();
        boolean tested = false;
        for (Section section : sections) {
            boolean hasTests = !section.comparison().testSets().isEmpty();
            List<Table> tables = section.tables().stream()
                    .filter(table -> switch (table.kind()) {
                        case LEFT_OUT, TRAINING, TEST -> true;
                        case PAIRS ->
                            !hasTests
                                    || section.comparison().stopsWhenSolved()
                                    || !table.topic().equals(Tables.TRAINING);
                        case BASELINE, DIFFERENCES, RUNS, DATA -> false;
                    })
                    .map(TextForm::shorten)
                    .toList();
            tested |= tables.stream().anyMatch(table -> table.kind() == Table.Kind.PAIRS);
            parts.add(section(section.comparison(), tables));
        }
        if (tested) {
            parts.add("A is the chance that a run of the first beats a run of the second. * marks a corrected p under"
                    + " 0.05.\n");
        }
        return String.join("\n", parts);
    }

    private static Table shorten(Table table) {
        if (table.kind() == Table.Kind.TEST) {
            return table.select(IntStream.range(0, table.columns().size())
                    .filter(column -> !table.columns().get(column).title().equals(Tables.DETOUR))
                    .boxed()
                    .toList());
        }
        if (table.kind() != Table.Kind.PAIRS || table.rows().size() <= BRIEF_PAIRS) {
            return table;
        }
        Cell best = table.rows().getFirst().cells().getFirst();
        List<Table.Row> shown = table.rows().stream()
                .filter(row -> row.cells().getFirst().equals(best))
                .limit(BRIEF_PAIRS)
                .toList();
        return table.withRows(shown)
                .withNote(
                        shown.size() + " of " + Words.count(table.rows().size(), "pair") + "; clew report shows all.");
    }

    private static String section(Comparison comparison, List<Table> tables) {
        StringBuilder text =
                new StringBuilder(Terminal.paragraph(comparison.title() + ": " + comparison.overview(), ""));
        comparison.problems().forEach(problem -> text.append(Terminal.paragraph(problem, "")));
        tables.forEach(table -> text.append('\n').append(TextTable.of(table)));
        return text.toString();
    }
}
