package org.clew.engine.analysis.figure;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.Run;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.analysis.Task;
import org.clew.engine.analysis.TestSet;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.table.Tables;
import org.clew.engine.store.TestResult;

/** Box plots of how the runs ended. */
public record BoxPlots(Comparison comparison, Options options) {
    private static final String READING = "A dot for each run; the box spans the quartiles and marks the median.";

    /** The champions' training scores. */
    public BoxPlot training() {
        return training("training-result");
    }

    BoxPlot training(String name) {
        Lineup lineup = Lineup.boxes(comparison, comparison.groups());
        List<Group> groups = lineup.groups();
        List<BoxPlot.Box> boxes = groups.stream()
                .map(group -> box(
                        lineup,
                        group,
                        group.finished(options.filter()),
                        run -> run.summary().orElseThrow().trainingScore()))
                .toList();
        lineup.caveat(Task.differs(groups), "The training mazes differ.")
                .showing(
                        groups.stream()
                                .mapToInt(group ->
                                        group.finished(options.filter()).size())
                                .sum(),
                        options.filter());
        boolean counts = groups.stream().allMatch(Group::scoresByMazesSolved);
        return new BoxPlot(
                new Figure.Caption(
                        name,
                        Tables.TRAINING,
                        options.filter().qualify("Final result in training"),
                        lineup.note(READING)),
                counts
                        ? Scale.of("Training mazes solved").within(0, Group.mostTrainingMazes(groups))
                        : Convergence.scoreScale(
                                groups,
                                "Champion's score",
                                boxes.stream()
                                        .flatMapToDouble(box ->
                                                Arrays.stream(box.sample().values()))),
                boxes,
                List.of());
    }

    public BoxPlot solved(TestSet set) {
        Scale scale = Scale.of("Mazes solved, of " + Words.number(set.mazes())).within(0, set.mazes());
        return test(set, "solved", "Mazes solved", scale, TestResult::solved);
    }

    public BoxPlot closest(TestSet set) {
        Scale scale =
                Scale.of("Least distance to the goal, mean over the mazes").within(0, Double.POSITIVE_INFINITY);
        return test(set, "closest", "Closest approach", scale, TestResult::meanClosest);
    }

    /** The path's length over the shortest path's. */
    public BoxPlot detour(TestSet set) {
        Scale scale = Scale.of("Path over the shortest path, mean over the solved mazes")
                .within(0, Double.POSITIVE_INFINITY);
        return test(set, "detour", "Detour", scale, TestResult::meanDetour);
    }

    private BoxPlot test(TestSet set, String name, String title, Scale scale, ToDoubleFunction<TestResult> figure) {
        RunFilter filter = options.filter();
        Lineup lineup = Lineup.boxes(comparison, set.groups());
        List<TestSet.Entrant> entrants =
                lineup.groups().stream().map(set::entrant).toList();
        List<BoxPlot.Box> boxes = entrants.stream()
                .map(entrant -> box(
                        lineup,
                        entrant.group(),
                        entrant.runs(filter),
                        run -> figure.applyAsDouble(run.test(entrant.test()).orElseThrow())))
                .toList();
        int scored = entrants.stream()
                .mapToInt(entrant -> entrant.runs(filter).size())
                .sum();
        int valueless =
                scored - boxes.stream().mapToInt(box -> box.values().size()).sum();
        lineup.showing(scored, filter)
                .caveat(valueless > 0, Words.count(valueless, "run") + " without a value, having solved no maze.");
        List<BoxPlot.Mark> baselines = set.baselines(_ -> {}).stream()
                .map(baseline -> new BoxPlot.Mark(
                        baseline.label(), figure.applyAsDouble(baseline.stored().result())))
                .filter(mark -> Double.isFinite(mark.value()))
                .toList();
        return new BoxPlot(Figures.caption(set, name, title, filter, lineup.note(READING)), scale, boxes, baselines);
    }

    private static BoxPlot.Box box(Lineup lineup, Group group, List<Run> runs, ToDoubleFunction<Run> figure) {
        SortedMap<Integer, Double> values = new TreeMap<>();
        runs.forEach(run -> values.put(run.repetition(), figure.applyAsDouble(run)));
        values.values().removeIf(value -> !Double.isFinite(value));
        return new BoxPlot.Box(group.label(), lineup.colour(group), values);
    }
}
