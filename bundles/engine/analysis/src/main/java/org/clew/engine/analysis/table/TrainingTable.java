package org.clew.engine.analysis.table;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.Axis;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.analysis.Task;
import org.clew.engine.analysis.stats.Sample;
import org.clew.engine.analysis.stats.Successes;
import org.clew.engine.store.Budget;
import org.clew.engine.store.Summary;
import tools.jackson.databind.JsonNode;

/** How the champions did on the mazes that they were trained on. */
final class TrainingTable {
    private static final String SCORE = "Score";
    private static final String SPENT = "Spent";
    private static final int SCORE_DECIMALS = 2;

    private TrainingTable() {}

    static Table of(Comparison comparison) {
        List<Group> groups = comparison.groups();
        boolean scored = isScored(groups);
        boolean solved = !scored;
        Sheet<Group> sheet = new Sheet<>(groups)
                .add(Columns.CONFIGURATION, Columns::label)
                .add(
                        Columns.RUNS,
                        group -> Columns.runs(group.finished(RunFilter.ALL).size(), group))
                .addIf(!comparison.hasEqualBudgets(), Columns.BUDGET, Columns::budget)
                .addIf(
                        scored,
                        new Column(scoreHeading(groups), "median", ""),
                        group -> new Cell.Decimal(scores(group).median(), SCORE_DECIMALS))
                .addIf(
                        scored,
                        Columns.interval(scoreHeading(groups)),
                        group -> new Cell.Range(scores(group).medianInterval(), SCORE_DECIMALS))
                .addIf(
                        solved,
                        new Column(Columns.SOLVED, "median", ""),
                        group -> new Cell.Decimal(solved(group).median(), 1))
                .addIf(
                        solved,
                        Columns.interval(Columns.SOLVED),
                        group -> new Cell.Range(solved(group).medianInterval(), 1))
                .add(Columns.mean(Columns.SOLVED), group -> Columns.mean(solved(group), 1))
                .add(new Column(Columns.SOLVED, "of", ""), group -> median(group, Summary::trainingMazes))
                .add(Columns.successes(Columns.SOLVED), group -> Columns.share(successes(group)));
        addSpent(sheet, comparison);
        if (Task.differs(groups)) {
            sheet.note("The training mazes differ, so only a test set compares all of these configurations.");
        }
        if (groups.stream()
                        .map(Group::scoreKind)
                        .filter(kind -> !kind.isEmpty())
                        .distinct()
                        .count()
                > 1) {
            sheet.note("Each score is that of its own objective, and the objectives differ.");
        }
        return sheet.table(Table.Kind.TRAINING, Tables.TRAINING, Tables.TRAINING, Optional::of);
    }

    private static void addSpent(Sheet<Group> sheet, Comparison comparison) {
        Axis unit = Options.DEFAULT.axisFor(comparison);
        sheet.add(
                        new Column(
                                SPENT,
                                unit.label().toLowerCase(Locale.ROOT),
                                "The median of what the runs used of their budget."),
                        group -> median(group, run -> unit.value(run.spent())))
                .addIf(
                        isRace(comparison),
                        new Column(SPENT, "to solve", "The mean of what the successful runs used of their budget."),
                        group -> new Cell.Decimal(
                                Sample.of(group.summaries(RunFilter.SUCCESSFUL), run -> unit.value(run.spent()))
                                        .mean(),
                                0))
                .addIf(
                        comparison.groups().stream()
                                .anyMatch(group -> group.sample(Summary::preparedSimulations)
                                                .quantile(1)
                                        > 0),
                        new Column(
                                SPENT,
                                "beforehand",
                                "Simulations of shared work, such as pretraining, outside the budget."),
                        group -> median(group, Summary::preparedSimulations));
    }

    static Table pairs(Comparison comparison, Options options) {
        List<Group> groups = comparison.groups();
        Pairs pairs = new Pairs(groups, Group::task);
        if (isScored(groups)) {
            pairs.measure(
                    SCORE, TrainingTable::scores, group -> group.manifest().direction(), Scale::of);
        }
        // On a single maze this would only repeat the test of the successes.
        if (!isScored(groups) || Group.mostTrainingMazes(groups) > 1) {
            pairs.measure(Columns.SOLVED, TrainingTable::solved, _ -> Direction.MAXIMISE, Group::task);
        }
        if (isRace(comparison)) {
            pairs.measure("Solved sooner", TrainingTable::effort, _ -> Direction.MINIMISE, Group::task);
        }
        return pairs.successes(TrainingTable::successes)
                .table(Tables.TRAINING, "Pairwise tests on the training mazes", options);
    }

    /** Equal for groups whose scores mean the same. */
    private record Scale(Direction direction, JsonNode objective) {
        static Scale of(Group group) {
            return new Scale(
                    group.manifest().direction(), group.manifest().settings().path("objective"));
        }
    }

    private static boolean isRace(Comparison comparison) {
        return comparison.stopsWhenSolved() && comparison.hasEqualBudgets();
    }

    /** What each run used of its budget to solve its mazes. Those that never did are tied for last. */
    private static Sample effort(Group group) {
        Budget budget = group.manifest().budget();
        return group.sample(run -> RunFilter.SUCCESSFUL.admits(run) ? budget.used(run.spent()) : budget.limit() + 1.0);
    }

    private static boolean isScored(List<Group> groups) {
        return !groups.stream().allMatch(Group::scoresByMazesSolved);
    }

    private static String scoreHeading(List<Group> groups) {
        return Group.direction(groups.stream()
                        .filter(group -> !group.scoresByMazesSolved())
                        .toList())
                .map(direction -> SCORE + (direction == Direction.MINIMISE ? ", low is good" : ", high is good"))
                .orElse(SCORE);
    }

    /** None where the score is the mazes solved, which has its own columns. */
    private static Sample scores(Group group) {
        return group.scoresByMazesSolved() ? Sample.of() : group.sample(Summary::trainingScore);
    }

    private static Sample solved(Group group) {
        return group.sample(Summary::trainingSolved);
    }

    private static Successes successes(Group group) {
        return new Successes(
                group.finished(RunFilter.SUCCESSFUL).size(),
                group.finished(RunFilter.ALL).size());
    }

    private static Cell median(Group group, ToDoubleFunction<Summary> figure) {
        return new Cell.Decimal(group.sample(figure).median(), 0);
    }
}
