package org.clew.engine.analysis.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.analysis.TestSet;

/** The tables of a comparison. */
public final class Tables {
    public static final String RUNS = "Runs";
    public static final String TRAINING = "Training";
    public static final String SETTINGS = "Settings";

    /** The heading of the path's length over the shortest path's. */
    public static final String DETOUR = "Detour";

    private Tables() {}

    /** Every table that has something to tell, in the order of a report. */
    public static List<Table> of(Comparison comparison, Options options) {
        List<Supplier<Table>> tables = new ArrayList<>();
        tables.add(() -> LeftOutTable.of(comparison));
        tables.add(() -> TrainingTable.of(comparison));
        tables.add(() -> TrainingTable.pairs(comparison, options));
        List<RunFilter> filters = filters(comparison, options);
        for (TestSet set : comparison.testSets()) {
            for (RunFilter filter : filters) {
                TestTable test = new TestTable(set, filter);
                tables.add(() -> test.table(comparison));
                tables.add(() -> test.pairs(options));
            }
            tables.add(() -> BaselineTable.of(set, options.filter()));
        }
        tables.add(() -> Differences.table(comparison));
        return tables.parallelStream()
                .map(Supplier::get)
                .filter(table -> !table.rows().isEmpty())
                .toList();
    }

    /** Where runs stop when solved and only some got that far, the successful ones are shown too, as in the robot paper. */
    private static List<RunFilter> filters(Comparison comparison, Options options) {
        boolean mixed = comparison.runs().stream()
                        .flatMap(run -> run.summary().stream())
                        .map(RunFilter.SUCCESSFUL::admits)
                        .distinct()
                        .count()
                > 1;
        return options.runs().isEmpty() && comparison.stopsWhenSolved() && mixed
                ? List.of(RunFilter.values())
                : List.of(options.filter());
    }
}
