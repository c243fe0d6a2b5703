package org.clew.engine.analysis.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.analysis.TestSet;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.stats.Sample;
import org.clew.engine.analysis.stats.Successes;
import org.clew.engine.store.TestResult;

/** How the champions did on one test set, with the world's baseline for scale. */
record TestTable(TestSet set, RunFilter filter) {
    private static final String CLOSEST = "Closest";

    /** A row: a group's results, or a baseline's one. */
    private record Line(String label, Optional<Group> group, List<TestResult> results) {
        Sample sample(ToDoubleFunction<TestResult> figure) {
            return Sample.of(results, figure);
        }

        Cell ofGroup(Function<Group, Cell> cell) {
            return group.map(cell).orElse(Cell.Text.EMPTY);
        }
    }

    Table table(Comparison comparison) {
        List<String> problems = new ArrayList<>();
        List<Line> lines = lines(problems::add);
        int decimals = Columns.decimals(set.mazes());
        Sheet<Line> sheet = new Sheet<>(lines)
                .add(Columns.CONFIGURATION, line -> new Cell.Text(line.label()))
                .add(
                        Columns.RUNS,
                        line -> line.ofGroup(
                                group -> Columns.runs(line.results().size(), group)))
                .addIf(!comparison.hasEqualBudgets(), Columns.BUDGET, line -> line.ofGroup(Columns::budget))
                .add(
                        new Column(Columns.SOLVED, "median", ""),
                        line -> new Cell.Decimal(line.sample(TestResult::solved).median(), decimals))
                .add(
                        Columns.interval(Columns.SOLVED),
                        line -> new Cell.Range(line.sample(TestResult::solved).medianInterval(), decimals))
                .add(
                        Columns.mean(Columns.SOLVED),
                        line -> line.ofGroup(_ -> Columns.mean(line.sample(TestResult::solved), decimals)))
                .add(
                        new Column(Columns.SOLVED, "rate", "The share of all attempts that reach the goal."),
                        line -> new Cell.Decimal(
                                100 * line.sample(TestResult::solved).mean() / set.mazes(), 1, "%"))
                .addIf(
                        lines.stream()
                                .anyMatch(line -> line.group().isPresent()
                                        && successes(line.results()).count() > 0),
                        Columns.successes(Columns.SOLVED),
                        line -> line.ofGroup(_ -> Columns.share(successes(line.results()))))
                .add(
                        new Column(
                                "",
                                CLOSEST,
                                "The least distance to the goal, averaged over the mazes: the median run's."),
                        line -> new Cell.Decimal(
                                line.sample(TestResult::meanClosest).median(), 2))
                .add(
                        new Column(
                                "",
                                Tables.DETOUR,
                                "The path's length over the shortest path's, on solved mazes: the median run's."),
                        line -> new Cell.Decimal(
                                line.sample(TestResult::meanDetour).median(), 2))
                .add(
                        new Column(
                                "",
                                "Faster",
                                "The share of mazes on which most runs need fewer steps than the baseline."),
                        line -> line.ofGroup(
                                _ -> new Cell.Decimal(Tally.of(line.results()).faster(), 1, "%")));
        problems.forEach(problem -> sheet.note("The baseline cannot be read: " + problem));
        noteGaps(comparison, sheet);
        return sheet.table(Table.Kind.TEST, set.title(), filter.qualify(set.title()), Line::group);
    }

    private List<Line> lines(Consumer<String> problems) {
        return Stream.concat(
                        set.entrants().stream()
                                .map(entrant -> new Line(
                                        entrant.group().label(),
                                        Optional.of(entrant.group()),
                                        entrant.results(filter))),
                        set.baselines(problems).stream()
                                .map(baseline -> new Line(
                                        baseline.label(),
                                        Optional.empty(),
                                        List.of(baseline.stored().result()))))
                .toList();
    }

    Table pairs(Options options) {
        Map<Integer, List<TestResult>> results = set.entrants().stream()
                .collect(Collectors.toMap(entrant -> entrant.group().index(), entrant -> entrant.results(filter)));
        Function<Group, List<TestResult>> of = group -> results.getOrDefault(group.index(), List.of());
        return new Pairs(set.groups(), _ -> set.name())
                .measure(
                        Columns.SOLVED,
                        group -> Sample.of(of.apply(group), TestResult::solved),
                        _ -> Direction.MAXIMISE,
                        _ -> set.name())
                .measure(
                        CLOSEST,
                        group -> Sample.of(of.apply(group), TestResult::meanClosest),
                        _ -> Direction.MINIMISE,
                        _ -> set.name())
                .successes(group -> successes(of.apply(group)))
                .table(set.title(), filter.qualify("Pairwise tests on " + set.name()), options);
    }

    private Successes successes(List<TestResult> results) {
        return new Successes(Sample.of(results, TestResult::solved).count(set.mazes()), results.size());
    }

    private void noteGaps(Comparison comparison, Sheet<Line> sheet) {
        int unscored = set.entrants().stream()
                .mapToInt(entrant -> entrant.group().finished(filter).size()
                        - entrant.runs(filter).size())
                .sum();
        if (unscored > 0) {
            sheet.note("Not yet scored on this set: " + Words.count(unscored, "finished run")
                    + ". Run the experiment again to add the scores.");
        }
        Set<Integer> present =
                set.entrants().stream().map(entrant -> entrant.group().index()).collect(Collectors.toSet());
        List<String> absent = comparison.groups().stream()
                .filter(group -> !present.contains(group.index()))
                .map(Group::label)
                .toList();
        if (!absent.isEmpty()) {
            sheet.note("Not tested on these mazes with this step limit: " + Words.some(absent, "configuration") + ".");
        }
    }
}
