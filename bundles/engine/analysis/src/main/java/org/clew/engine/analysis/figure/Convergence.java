package org.clew.engine.analysis.figure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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
import org.clew.engine.analysis.stats.Interval;
import org.clew.engine.analysis.table.Tables;
import org.clew.engine.store.Budget;
import org.clew.engine.store.History;

/** Curves of what the runs' histories record. */
public record Convergence(Comparison comparison, Options options, Histories histories) {
    private static final Set<String> AXES =
            Set.of(History.GENERATION, History.EVALUATIONS, History.SIMULATIONS, History.STEPS);

    private static final int MOST_UNFINISHED = 8;
    private static final double LOGARITHMIC_RATIO = 8;

    /** The names of the figures that can be charted: {@link History}'s own, then whatever the plugins measure. */
    public List<String> columns() {
        return comparison.groups().stream()
                .flatMap(group -> group.runs().stream().flatMap(run -> histories.of(run).stream()).findFirst().stream())
                .flatMap(history -> history.columns().keySet().stream())
                .filter(column -> !AXES.contains(column))
                .distinct()
                .toList();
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

    /** The chart of one of the {@link #columns}. */
    public LineChart chart(String column) {
        return chart(column, column);
    }

    LineChart chart(String column, String name) {
        Lineup lineup = Lineup.curves(comparison, comparison.groups());
        Axis axis = options.axisFor(comparison);
        Reading reading = Reading.of(column, lineup.groups(), axis, options, histories);
        // The median of a small count is all steps, and the robot paper's Figure 4 shows the mean.
        Average average = options.average().orElse(column.equals(History.SOLVED) ? Average.MEAN : Average.MEDIAN);
        List<LineChart.Series> series = new ArrayList<>();
        long counted = 0;
        for (Group group : lineup.groups()) {
            List<Track> tracks = reading.tracks(group, group.finished(options.filter()));
            counted += tracks.size();
            List<Track> whole = reading.isChampions() ? carriedOn(tracks, group, axis) : tracks;
            series.add(new LineChart.Series(
                    group.label(), lineup.colour(group), LineChart.Role.GROUP, Track.average(whole, average)));
            series.addAll(unfinished(group, lineup.colour(group), reading));
        }
        String where = lineup.groups().stream().allMatch(reading::smooths) ? "." : " where the mazes change.";
        boolean thin = series.stream()
                .anyMatch(curve -> curve.role() == LineChart.Role.UNFINISHED
                        && !curve.points().isEmpty());
        String note = lineup.caveat(
                        lineup.groups().stream().anyMatch(reading::smooths),
                        "Moving average over " + reading.window() + " generations" + where)
                .caveat(reading.isChampions() && Task.differs(lineup.groups()), "The training mazes differ.")
                .showing(counted, options.filter())
                .caveat(thin, "Thin lines are unfinished runs.")
                .note(Lineup.legend(average));
        return new LineChart(
                new Figure.Caption(name, Tables.TRAINING, options.filter().qualify(title(column)), note),
                new Scale(axis.label(), options.logarithmic(), new Interval(0, Double.POSITIVE_INFINITY)),
                scale(reading, series),
                series);
    }

    /** Runs that stopped when solved keep their last value to the end of the budget, or else of the longest run. */
    static List<Track> carriedOn(List<Track> tracks, Group group, Axis axis) {
        Budget budget = group.manifest().budget();
        double end = budget.stopWhenSolved() && axis == Axis.of(budget)
                ? budget.limit()
                : tracks.stream().mapToDouble(Track::end).max().orElse(0);
        return tracks.stream().map(track -> track.until(end)).toList();
    }

    private static List<LineChart.Series> unfinished(Group group, int colour, Reading reading) {
        return group.runs().stream()
                .filter(run ->
                        run.summary().isEmpty() && run.state() != Run.State.WAITING && run.state() != Run.State.DAMAGED)
                .sorted(Comparator.comparing(Run::state))
                .limit(MOST_UNFINISHED)
                .flatMap(run -> reading.tracks(group, List.of(run)).stream()
                        .map(track -> new LineChart.Series(
                                group.label() + ", run " + run.repetition() + " ("
                                        + run.state().word() + ")",
                                colour,
                                LineChart.Role.UNFINISHED,
                                track.spots())))
                .toList();
    }

    private Scale scale(Reading reading, List<LineChart.Series> series) {
        DoubleStream values =
                series.stream().flatMap(curve -> curve.points().stream()).mapToDouble(LineChart.Spot::low);
        return switch (reading.column()) {
            case History.SCORE -> scoreScale(comparison.groups(), "Best score", values);
            case History.MEAN_SCORE -> scoreScale(comparison.groups(), "Mean score", values);
            case History.SOLVED ->
                reading.percent()
                        ? Scale.of("Mazes solved by the best, %").within(0, 100)
                        : Scale.of("Mazes solved by the best").within(0, Double.POSITIVE_INFINITY);
            case History.DIVERSITY -> Scale.of("Mean distance between genomes").within(0, Double.POSITIVE_INFINITY);
            default -> Scale.of(reading.column());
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
