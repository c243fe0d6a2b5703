package org.clew.engine.analysis.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.clew.engine.analysis.Average;
import org.clew.engine.analysis.Axis;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.Run;
import org.clew.engine.analysis.TestSet;
import org.clew.engine.store.Attempts;
import org.clew.engine.store.BaselineResult;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.StorageException;
import org.clew.engine.store.TestResult;

/** Curves of how the champions do on a test set. */
public record Generalisation(Comparison comparison, Options options) {
    private static final Scale SOLVED = Scale.of("Test mazes solved, %").within(0, 100);
    private static final int LIMITS = 100;
    private static final double LOGARITHMIC_RATIO = 30;

    /** The share of the mazes that would be solved under each step limit up to the set's own. */
    public LineChart stepLimit(TestSet set) {
        Lineup lineup = Lineup.curves(comparison, set.groups());
        List<LineChart.Series> series = new ArrayList<>();
        double[] limits = IntStream.rangeClosed(0, LIMITS)
                .mapToDouble(step -> Math.floorDiv((long) step * set.maxSteps(), LIMITS))
                .distinct()
                .toArray();
        long counted = 0;
        for (Group group : lineup.groups()) {
            TestSet.Entrant entrant = set.entrant(group);
            List<Track> tracks = entrant.runs(options.filter()).parallelStream()
                    .flatMap(run -> attempts(run, entrant.test()).stream())
                    .map(attempts -> solvedWithin(attempts, limits))
                    .toList();
            counted += tracks.size();
            series.add(series(lineup, group, tracks));
        }
        series.addAll(baselines(set, baseline -> solvedWithin(baseline.attempts(), limits)));
        String note = lineup.showing(counted, options.filter()).note(Lineup.legend(average()));
        return new LineChart(
                Figures.caption(set, "step-limit", "Solved by step limit", options.filter(), note),
                Scale.of("Step limit").within(0, set.maxSteps()),
                SOLVED,
                series);
    }

    /** The share that the champions solved as the runs went on. Empty unless the test set asked for it. */
    public LineChart alongTheWay(TestSet set) {
        Lineup lineup = Lineup.curves(comparison, set.groups());
        Axis axis = options.axisFor(comparison);
        List<LineChart.Series> series = new ArrayList<>();
        long counted = 0;
        for (Group group : lineup.groups()) {
            List<Track> tracks = set.entrant(group).results(options.filter()).stream()
                    .map(TestResult::alongTheWay)
                    .filter(champions -> !champions.isEmpty())
                    .map(champions -> Track.of(
                            champions.stream()
                                    .mapToDouble(earlier -> axis.value(earlier.spent()))
                                    .toArray(),
                            champions.stream()
                                    .mapToDouble(earlier -> 100.0 * earlier.solved() / set.mazes())
                                    .toArray()))
                    .toList();
            counted += tracks.size();
            series.add(series(lineup, group, Convergence.carriedOn(tracks, group, axis)));
        }
        double[] places = series.stream()
                .flatMap(curve -> curve.points().stream())
                .mapToDouble(LineChart.Spot::x)
                .sorted()
                .toArray();
        if (places.length > 0) {
            series.addAll(baselines(
                    set,
                    baseline -> Track.of(
                                    new double[] {places[0]},
                                    new double[] {100.0 * baseline.result().solved() / set.mazes()})
                            .until(places[places.length - 1])));
        }
        String note = lineup.showing(counted, options.filter()).note(Lineup.legend(average()));
        return new LineChart(
                Figures.caption(set, "budget", "Solved by training budget", options.filter(), note),
                Scale.of(axis.label())
                        .within(0, Double.POSITIVE_INFINITY)
                        .suiting(Arrays.stream(places), LOGARITHMIC_RATIO),
                SOLVED,
                series);
    }

    private static List<LineChart.Series> baselines(TestSet set, Function<BaselineResult, Track> curve) {
        List<TestSet.Baseline> baselines = set.baselines(_ -> {});
        return IntStream.range(0, baselines.size())
                .mapToObj(index -> new LineChart.Series(
                        baselines.get(index).label(),
                        index,
                        LineChart.Role.BASELINE,
                        curve.apply(baselines.get(index).stored()).spots()))
                .toList();
    }

    private Average average() {
        return options.average().orElse(Average.MEDIAN);
    }

    private LineChart.Series series(Lineup lineup, Group group, List<Track> tracks) {
        return new LineChart.Series(
                group.label(), lineup.colour(group), LineChart.Role.GROUP, Track.average(tracks, average()));
    }

    private static Optional<Attempts> attempts(Run run, String test) {
        try {
            return run.stored().attempts(test).filter(attempts -> attempts.solved().length == attempts.steps().length);
        } catch (DamagedFileException | StorageException _) {
            return Optional.empty();
        }
    }

    private static Track solvedWithin(Attempts attempts, double[] limits) {
        int[] steps = IntStream.range(0, attempts.solved().length)
                .filter(maze -> attempts.solved()[maze])
                .map(maze -> attempts.steps()[maze])
                .sorted()
                .toArray();
        double[] shares = new double[limits.length];
        int solved = 0;
        for (int limit = 0; limit < limits.length; limit++) {
            while (solved < steps.length && steps[solved] <= limits[limit]) {
                solved++;
            }
            shares[limit] = 100.0 * solved / attempts.solved().length;
        }
        return Track.of(limits, shares);
    }
}
