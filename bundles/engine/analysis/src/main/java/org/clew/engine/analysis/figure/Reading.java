package org.clew.engine.analysis.figure;

import java.util.List;
import org.clew.engine.analysis.Axis;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.Run;
import org.clew.engine.store.History;
import org.clew.engine.store.Summary;

/**
 * How one column of the histories becomes tracks.
 *
 * @param window the generations in the moving average, where there is one
 * @param percent whether mazes solved are given as a share, since the training sets differ in size
 */
record Reading(String column, Axis axis, int window, boolean alwaysSmoothed, boolean percent, Histories histories) {
    private static final List<Integer> WINDOWS = List.of(5, 10, 20, 50, 100, 200, 500);
    private static final int WINDOWS_IN_A_RUN = 20;
    private static final int WINDOW_BEFORE_ANY_RUN_ENDS = 20;

    static Reading of(String column, List<Group> groups, Axis axis, Options options, Histories histories) {
        List<Double> sizes =
                groups.stream().map(Reading::trainingMazes).distinct().toList();
        boolean percent = column.equals(History.SOLVED) && sizes.size() > 1 && !sizes.contains(Double.NaN);
        return new Reading(
                column,
                axis,
                options.smoothing().orElseGet(() -> window(groups)),
                options.smoothing().isPresent(),
                percent,
                histories);
    }

    /** The champion's figures stand when a run ends early. */
    boolean isChampions() {
        return column.equals(History.SCORE) || column.equals(History.SOLVED);
    }

    /** On changing mazes a generation's scores are noisy, so they are smoothed unless the reader says otherwise. */
    boolean smooths(Group group) {
        boolean noisy = group.manifest().changingMazes() && (isChampions() || column.equals(History.MEAN_SCORE));
        return window > 1 && (alwaysSmoothed || noisy);
    }

    /** The tracks of those runs of a group that have a history. */
    List<Track> tracks(Group group, List<Run> runs) {
        double factor = percent ? 100 / trainingMazes(group) : 1;
        return runs.parallelStream()
                .flatMap(run -> histories.of(run).stream())
                .map(history -> {
                    double[] values = history.column(column).clone();
                    for (int row = 0; row < values.length; row++) {
                        values[row] *= factor;
                    }
                    Track track = Track.of(axis.values(history), values);
                    return smooths(group)
                            ? track.smoothed(
                                    Track.of(Axis.GENERATIONS.values(history), values)
                                            .places(),
                                    window)
                            : track;
                })
                .toList();
    }

    private static double trainingMazes(Group group) {
        return group.sample(Summary::trainingMazes).median();
    }

    private static int window(List<Group> groups) {
        double generations = groups.stream()
                .filter(group -> group.manifest().changingMazes())
                .mapToDouble(
                        group -> group.sample(run -> run.spent().generations()).median())
                .filter(count -> count > 1)
                .min()
                .orElse(WINDOW_BEFORE_ANY_RUN_ENDS * WINDOWS_IN_A_RUN);
        // A run that ends a batch short of a round number gets that number's window.
        return WINDOWS.reversed().stream()
                .filter(window -> window * (WINDOWS_IN_A_RUN - 1) <= generations)
                .findFirst()
                .orElse(WINDOWS.getFirst());
    }
}
