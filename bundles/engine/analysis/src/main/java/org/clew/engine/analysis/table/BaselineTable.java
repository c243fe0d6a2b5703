package org.clew.engine.analysis.table;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.analysis.TestSet;
import org.clew.engine.analysis.stats.Sample;
import org.clew.engine.store.Verdict;

/** The race against the world's baseline, sorted by success as in the thesis's Table 3.1. */
final class BaselineTable {
    private static final String MAJORITY = "Most runs";
    private static final String EACH = "Faster, run by run";

    private BaselineTable() {}

    private record Line(Group group, Tally tally, Sample faster) {}

    static Table of(TestSet set, RunFilter filter) {
        List<Line> lines = set.entrants().stream()
                .map(entrant -> new Line(
                        entrant.group(),
                        Tally.of(entrant.results(filter)),
                        entrant.sample(filter, result -> 100.0 * result.count(Verdict.FASTER) / result.mazes())))
                .filter(line -> !Double.isNaN(line.tally().faster()))
                .sorted(Comparator.comparingDouble(line -> -line.tally().faster()))
                .toList();
        String baseline = set.entrants().getFirst().group().manifest().baseline();
        return new Sheet<>(lines)
                .add(Columns.CONFIGURATION, line -> Columns.label(line.group()))
                .add(Columns.RUNS, line -> Columns.runs(line.faster().size(), line.group()))
                .add(
                        new Column(
                                MAJORITY,
                                "faster",
                                "More than half of the runs solve the maze in fewer steps than the baseline."),
                        line -> new Cell.Decimal(line.tally().faster(), 1))
                .add(
                        new Column(MAJORITY, "same", "Neither the faster nor the slower runs are more than half."),
                        line -> new Cell.Decimal(line.tally().same(), 1))
                .add(
                        new Column(
                                MAJORITY,
                                "slower",
                                "More than half of the runs need more steps than the baseline, or fail."),
                        line -> new Cell.Decimal(line.tally().slower(), 1))
                .add(
                        new Column(EACH, "median", ""),
                        line -> new Cell.Decimal(line.faster().median(), 1))
                .add(
                        new Column(EACH, "worst", ""),
                        line -> new Cell.Decimal(line.faster().quantile(0), 1))
                .add(
                        new Column(EACH, "best", ""),
                        line -> new Cell.Decimal(line.faster().quantile(1), 1))
                .table(
                        Table.Kind.BASELINE,
                        set.title(),
                        filter.qualify("Against " + baseline + " on " + set.name() + ", per 100 mazes"),
                        line -> Optional.of(line.group()));
    }
}
