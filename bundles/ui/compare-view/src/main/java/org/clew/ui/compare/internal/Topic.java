package org.clew.ui.compare.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.TestSet;
import org.clew.engine.analysis.figure.BoxPlots;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.analysis.figure.Figures;
import org.clew.engine.analysis.figure.Generalisation;
import org.clew.engine.analysis.figure.HeatMaps;
import org.clew.engine.analysis.table.RunsTable;
import org.clew.engine.analysis.table.Table;
import org.clew.engine.analysis.table.Tables;

/**
 * The tables and charts of one test set, or of training.
 *
 * @param charts by their tabs' titles; each is worked out only when it is shown, since some read a file for every run
 */
record Topic(String title, Optional<TestSet> set, List<Table> tables, SequencedMap<String, Supplier<Figure>> charts) {

    /** The test sets come first, since they say which did best. */
    static List<Topic> all(Comparison comparison, Options options) {
        List<Table> tables = Tables.of(comparison, options);
        return Stream.concat(comparison.testSets().stream().map(Optional::of), Stream.of(Optional.<TestSet>empty()))
                .map(set -> of(comparison, options, set, tables))
                .toList();
    }

    private static Topic of(Comparison comparison, Options options, Optional<TestSet> set, List<Table> all) {
        String title = set.map(TestSet::title).orElse(Tables.TRAINING);
        List<Table> tables = Stream.concat(all.stream(), Stream.of(RunsTable.of(comparison, set, options.filter())))
                .filter(table -> List.of(title, Tables.SETTINGS, Tables.RUNS).contains(table.topic())
                        && !table.rows().isEmpty())
                .toList();
        return new Topic(
                title,
                set,
                tables,
                set.map(test -> charts(comparison, options, test)).orElseGet(() -> charts(comparison, options)));
    }

    private static SequencedMap<String, Supplier<Figure>> charts(Comparison comparison, Options options, TestSet set) {
        BoxPlots boxes = new BoxPlots(comparison, options);
        Generalisation generalisation = new Generalisation(comparison, options);
        SequencedMap<String, Supplier<Figure>> charts = new LinkedHashMap<>();
        charts.put("Mazes solved", () -> boxes.solved(set));
        charts.put("Closest", () -> boxes.closest(set));
        charts.put("Detour", () -> boxes.detour(set));
        charts.put("Step limit", () -> generalisation.stepLimit(set));
        add(charts, "Along the way", List.of(generalisation.alongTheWay(set)));
        add(charts, "Sweep", new HeatMaps(comparison, options).test(set));
        return charts;
    }

    private static SequencedMap<String, Supplier<Figure>> charts(Comparison comparison, Options options) {
        SequencedMap<String, Supplier<Figure>> charts = new LinkedHashMap<>();
        add(
                charts,
                "Final score",
                Figures.byScore(comparison).stream()
                        .map(part -> new BoxPlots(part, options).training())
                        .toList());
        add(charts, "Sweep", new HeatMaps(comparison, options).training());
        return charts;
    }

    private static void add(Map<String, Supplier<Figure>> charts, String title, List<? extends Figure> figures) {
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            if (!figure.isEmpty()) {
                charts.put(figures.size() == 1 ? title : title + " " + (i + 1), () -> figure);
            }
        }
    }

    Optional<Table> table(Facet facet) {
        return tables.stream().filter(facet::shows).findFirst();
    }

    List<Facet> facets() {
        return Stream.of(Facet.values())
                .filter(facet -> table(facet).isPresent() || !facet.otherwise.isEmpty())
                .toList();
    }

    /** What a row's group calls this test set. */
    Optional<String> test(Table.Row row) {
        return set.flatMap(test -> row.group()
                .filter(test.groups()::contains)
                .map(group -> test.entrant(group).test()));
    }
}
