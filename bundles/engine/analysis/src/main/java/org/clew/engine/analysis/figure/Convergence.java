package org.clew.engine.analysis.figure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.clew.api.search.Direction;
import org.clew.engine.analysis.Average;
import org.clew.engine.analysis.Axis;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.Run;
import org.clew.engine.analysis.Task;
import org.clew.engine.analysis.table.Tables;
import org.clew.engine.store.Budget;
import org.clew.engine.store.History;
import org.clew.engine.store.Manifest;

/** Curves of what the runs' histories record. */
public record Convergence(Comparison comparison, Options options, Histories histories) {
    private static final Set<String> AXES =
            Set.of(History.GENERATION, History.EVALUATIONS, History.SIMULATIONS, History.STEPS);

    /** These are the champion's, and so stand when a run ends early. */
    private static final Set<String> LASTING = Set.of(History.SCORE, History.SOLVED);

    private static final int NOISY_WINDOW = 25;
    private static final int MOST_UNFINISHED = 8;
    private static final double LOGARITHMIC_RATIO = 8;

    /** The names of the figures that can be charted: {@link History}'s own, then whatever the plugins measure. */
    public List<String> columns() {
        return comparison.groups().stream()
                .flatMap(group -> group.runs().stream()
                        .flatMap(run -> histories.of(run).stream())
                        .limit(1))
                .flatMap(history -> history.columns().keySet().stream())
                .filter(column -> !AXES.contains(column))
                .distinct()
                .toList();
    }

    /** The chart of one of the {@link #columns}. */
    public LineChart chart(String column) {
        return chart(column, column);
    }

    LineChart chart(String column, String name) {
        Lineup lineup = new Lineup(comparison, comparison.groups(), Lineup.CURVES);
        Axis axis = options.axisFor(comparison);
        // The median of a small count is all steps, and the robot paper's Figure 4 shows the mean.
        Average average = options.average().orElse(column.equals(History.SOLVED) ? Average.MEAN : Average.MEDIAN);
        List<LineChart.Series> series = new ArrayList<>();
        long counted = 0;
        for (Group group : lineup.groups()) {
            List<Track> tracks = group.finished(options.filter()).parallelStream()
                    .flatMap(run -> track(run, column, axis).stream())
                    .toList();
            counted += tracks.size();
            List<Track> whole = LASTING.contains(column) ? carriedOn(tracks, group, axis) : tracks;
            series.add(new LineChart.Series(
                    group.label(), lineup.colour(group), LineChart.Role.GROUP, Track.average(whole, average)));
            series.addAll(unfinished(group, lineup.colour(group), column, axis));
        }
        lineup.caveat(
                        lineup.groups().stream().anyMatch(group -> window(group.manifest(), column) > 1),
                        smoothing(lineup, column))
                .caveat(LASTING.contains(column) && Task.differs(lineup.groups()), "The training mazes differ.")
                .showing(counted, options.filter())
                .caveat(
                        series.stream()
                                .anyMatch(curve -> curve.role() == LineChart.Role.UNFINISHED
                                        && !curve.points().isEmpty()),
                        "Thin lines are unfinished runs.");
        Figure.Caption caption = new Figure.Caption(
                name, Tables.TRAINING, options.filter().qualify(title(column)), lineup.note(Lineup.reading(average)));
        return new LineChart(
                caption, Scale.of(axis.label()).within(0, Double.POSITIVE_INFINITY), scale(column, series), series);
    }

    /** Runs that stopped when solved keep their last value to the end of the budget, or else of the longest run. */
    static List<Track> carriedOn(List<Track> tracks, Group group, Axis axis) {
        Budget budget = group.manifest().budget();
        double end = budget.stopWhenSolved() && axis == Axis.of(budget)
                ? budget.limit()
                : tracks.stream().mapToDouble(Track::end).max().orElse(0);
        return tracks.stream().map(track -> track.until(end)).toList();
    }

    private List<LineChart.Series> unfinished(Group group, int colour, String column, Axis axis) {
        return group.runs().stream()
                .filter(run ->
                        run.summary().isEmpty() && run.state() != Run.State.WAITING && run.state() != Run.State.DAMAGED)
                .sorted(Comparator.comparing(Run::state))
                .limit(MOST_UNFINISHED)
                .flatMap(run -> track(run, column, axis).stream()
                        .map(track -> new LineChart.Series(
                                group.label() + ", run " + run.repetition() + " ("
                                        + run.state().word() + ")",
                                colour,
                                LineChart.Role.UNFINISHED,
                                track.spots())))
                .toList();
    }

    private Optional<Track> track(Run run, String column, Axis axis) {
        int window = window(run.stored().configuration().manifest(), column);
        return histories.of(run).map(history -> {
            double[] values = history.column(column);
            Track track = Track.of(axis.values(history), values);
            return window == 1
                    ? track
                    : track.smoothed(
                            Track.of(Axis.GENERATIONS.values(history), values).places(), window);
        });
    }

    /** On changing mazes a generation's best is noisy, so it is smoothed unless the reader says otherwise. */
    private int window(Manifest manifest, String column) {
        boolean scored = LASTING.contains(column) || column.equals(History.MEAN_SCORE);
        return options.smoothing().orElse(scored && manifest.changingMazes() ? NOISY_WINDOW : 1);
    }

    private String smoothing(Lineup lineup, String column) {
        boolean all = lineup.groups().stream().allMatch(group -> window(group.manifest(), column) > 1);
        return "Moving average over " + options.smoothing().orElse(NOISY_WINDOW) + " generations"
                + (all ? "." : " where the mazes change.");
    }

    /** What a column is called in a menu or above its chart. */
    public static String title(String column) {
        return switch (column) {
            case History.SCORE -> "Convergence";
            case History.SOLVED -> "Training mazes solved";
            case History.MEAN_SCORE -> "Mean score of the population";
            case History.DIVERSITY -> "Population diversity";
            default -> column;
        };
    }

    private Scale scale(String column, List<LineChart.Series> series) {
        DoubleStream values =
                series.stream().flatMap(curve -> curve.points().stream()).mapToDouble(LineChart.Spot::low);
        return switch (column) {
            case History.SCORE -> scoreScale(comparison.groups(), "Best score", values);
            case History.MEAN_SCORE -> scoreScale(comparison.groups(), "Mean score", values);
            case History.SOLVED -> Scale.of("Mazes solved by the best").within(0, Double.POSITIVE_INFINITY);
            case History.DIVERSITY -> Scale.of("Mean distance between genomes").within(0, Double.POSITIVE_INFINITY);
            default -> Scale.of(column);
        };
    }

    /** A score that falls toward 0 soon leaves its first values far behind, and so may need a logarithmic scale. */
    static Scale scoreScale(List<Group> groups, String name, DoubleStream values) {
        return Group.direction(groups)
                .map(direction -> direction == Direction.MINIMISE
                        ? Scale.of(name + " (lower is better)").suiting(values, LOGARITHMIC_RATIO)
                        : Scale.of(name + " (higher is better)"))
                .orElseGet(() -> Scale.of(name));
    }
}
