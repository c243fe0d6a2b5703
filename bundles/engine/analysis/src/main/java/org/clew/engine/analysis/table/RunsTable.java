package org.clew.engine.analysis.table;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.clew.engine.analysis.Axis;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Run;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.analysis.TestSet;
import org.clew.engine.store.Summary;
import org.clew.engine.store.TestResult;
import org.clew.engine.store.Verdict;

/** A row for each run, finished or not. */
public final class RunsTable {
    private static final String TEST = "Test";

    private RunsTable() {}

    private record Line(Group group, Run run, Optional<TestResult> result) {
        Cell training(ToDoubleFunction<Summary> figure, int decimals) {
            return new Cell.Decimal(run.summary().map(figure::applyAsDouble).orElse(Double.NaN), decimals);
        }

        Cell test(ToDoubleFunction<TestResult> figure, int decimals) {
            return new Cell.Decimal(result.map(figure::applyAsDouble).orElse(Double.NaN), decimals);
        }
    }

    /** The training figures, and those on a test set if one is given. Each row has its {@link Table.Row#run}. */
    public static Table of(Comparison comparison, Optional<TestSet> set, RunFilter filter) {
        Map<Integer, String> tests = set.stream()
                .flatMap(chosen -> chosen.entrants().stream())
                .collect(Collectors.toMap(entrant -> entrant.group().index(), TestSet.Entrant::test));
        List<Line> lines = comparison.groups().stream()
                .flatMap(group -> (filter == RunFilter.ALL ? group.runs() : group.finished(filter))
                        .stream()
                                .map(run -> new Line(
                                        group,
                                        run,
                                        Optional.ofNullable(tests.get(group.index()))
                                                .flatMap(run::test))))
                .toList();
        Table table = new Sheet<>(lines)
                .add(Columns.CONFIGURATION, line -> Columns.label(line.group()))
                .add(Column.of("Run"), line -> new Cell.Decimal(line.run().repetition(), 0))
                .add(
                        Column.of("State"),
                        line -> new Cell.Text(line.run().state().word()))
                .add(new Column(TEST, "solved", ""), line -> line.test(TestResult::solved, 0))
                .add(new Column(TEST, "closest", ""), line -> line.test(TestResult::meanClosest, 2))
                .add(new Column(TEST, "detour", ""), line -> line.test(TestResult::meanDetour, 2))
                .add(new Column(TEST, "faster", ""), line -> line.test(result -> result.count(Verdict.FASTER), 0))
                .add(new Column(Tables.TRAINING, "score", ""), line -> line.training(Summary::trainingScore, 2))
                .add(new Column(Tables.TRAINING, "solved", ""), line -> line.training(Summary::trainingSolved, 0))
                .add(
                        Column.of(Axis.EVALUATIONS.label()),
                        line -> line.training(run -> run.spent().evaluations(), 0))
                .add(
                        Column.of(Axis.SIMULATIONS.label()),
                        line -> line.training(run -> run.spent().simulations(), 0))
                .table(
                        Table.Kind.RUNS,
                        set.map(TestSet::title).orElse(Tables.TRAINING),
                        filter.qualify("Runs"
                                + set.map(chosen -> " on " + chosen.description())
                                        .orElse("")),
                        line -> Optional.of(line.group()));
        return table.withRows(IntStream.range(0, lines.size())
                .mapToObj(row -> new Table.Row(
                        table.rows().get(row).cells(),
                        Optional.of(lines.get(row).group()),
                        Optional.of(lines.get(row).run()),
                        false))
                .toList());
    }
}
