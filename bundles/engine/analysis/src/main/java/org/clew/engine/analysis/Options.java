package org.clew.engine.analysis;

import java.util.List;
import java.util.Optional;
import org.clew.api.BadInputException;

/**
 * The reader's choices. Whatever is left empty is chosen to suit the results.
 *
 * @param smoothing the generations in a curve's moving average; 1 is none
 * @param runs the runs that count in tests and curves. The training table always counts all.
 * @param against the label of the one group to test the others against, in place of all pairs
 * @param curves further columns of the histories for a report to chart
 * @param logarithmic whether curves of the histories run along a logarithmic axis, which spreads out their start
 */
public record Options(
        Optional<Axis> axis,
        Optional<Average> average,
        Optional<Integer> smoothing,
        Optional<RunFilter> runs,
        Optional<String> against,
        List<String> curves,
        boolean logarithmic) {

    public static final Options DEFAULT = new Options(
            Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), List.of(), false);

    public Options {
        if (smoothing.isPresent() && smoothing.get() < 1) {
            throw new BadInputException(
                    "smoothing cannot be over " + smoothing.get() + " generations: give 1 for none, or more");
        }
    }

    public Options with(Axis chosen) {
        return new Options(Optional.of(chosen), average, smoothing, runs, against, curves, logarithmic);
    }

    public Options with(Average chosen) {
        return new Options(axis, Optional.of(chosen), smoothing, runs, against, curves, logarithmic);
    }

    public Options with(RunFilter chosen) {
        return new Options(axis, average, smoothing, Optional.of(chosen), against, curves, logarithmic);
    }

    public Options withAgainst(String label) {
        return new Options(axis, average, smoothing, runs, Optional.of(label), curves, logarithmic);
    }

    public RunFilter filter() {
        return runs.orElse(RunFilter.ALL);
    }

    /** Unless chosen, simulations, as in the thesis; but evaluations where runs stop when solved, as in the robot paper. */
    public Axis axisFor(Comparison comparison) {
        return axis.orElseGet(() -> comparison.stopsWhenSolved() && comparison.hasEqualBudgets()
                ? Axis.of(comparison.groups().getFirst().manifest().budget())
                : Axis.SIMULATIONS);
    }
}
