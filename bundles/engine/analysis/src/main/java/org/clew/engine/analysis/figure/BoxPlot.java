package org.clew.engine.analysis.figure;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.clew.engine.analysis.stats.Interval;
import org.clew.engine.analysis.stats.Sample;
import org.clew.engine.analysis.table.Table;

/** One figure of each run, in a box for each group. */
public record BoxPlot(Caption caption, Scale scale, List<Box> boxes, List<Mark> baselines) implements Figure {

    /** A baseline's value, for scale. */
    public record Mark(String label, double value) {}

    /**
     * A group's runs. It may have none.
     *
     * @param values by repetition; all finite
     */
    public record Box(String label, int colour, SortedMap<Integer, Double> values) {
        private static final double REACH = 1.5;

        public Sample sample() {
            return Sample.of(List.copyOf(values.values()), Double::doubleValue);
        }

        public Interval quartiles() {
            Sample sample = sample();
            return new Interval(sample.quantile(0.25), sample.quantile(0.75));
        }

        /** Tukey's: the furthest values within 1.5 times the box's length of the box. */
        public Interval whiskers() {
            Interval box = quartiles();
            double reach = REACH * (box.high() - box.low());
            DoubleSummaryStatistics near = values.values().stream()
                    .mapToDouble(Double::doubleValue)
                    .filter(value -> value >= box.low() - reach && value <= box.high() + reach)
                    .summaryStatistics();
            return new Interval(Math.min(near.getMin(), box.low()), Math.max(near.getMax(), box.high()));
        }
    }

    @Override
    public boolean isEmpty() {
        return boxes.stream().allMatch(box -> box.values().isEmpty());
    }

    @Override
    public Table data() {
        Stream<List<Object>> runs = boxes.stream()
                .flatMap(box -> box.values().entrySet().stream()
                        .map(run -> List.of(box.label(), run.getKey(), run.getValue())));
        return caption.table(
                List.of("series", "repetition", scale.label()),
                Stream.concat(runs, baselines.stream().map(mark -> List.of(mark.label(), "", mark.value()))));
    }
}
