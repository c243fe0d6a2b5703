package org.clew.engine.analysis.stats;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Quantile;
import org.apache.commons.statistics.descriptive.StandardDeviation;

/** One figure of several runs. NaN stands for a run that has no such figure, and is left out; equal values all count. */
public final class Sample {
    /** Linear interpolation between order statistics, as in R and NumPy. */
    private static final Quantile QUANTILE = Quantile.withDefaults().with(Quantile.EstimationMethod.HF7);

    private final double[] sorted;

    private Sample(double[] sorted) {
        this.sorted = sorted;
    }

    public static Sample of(double... values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        int size = sorted.length;
        // Sorting puts NaN last.
        while (size > 0 && Double.isNaN(sorted[size - 1])) {
            size--;
        }
        return new Sample(Arrays.copyOf(sorted, size));
    }

    public static <T> Sample of(List<T> items, ToDoubleFunction<T> figure) {
        return of(items.stream().mapToDouble(figure).toArray());
    }

    public int size() {
        return sorted.length;
    }

    public boolean isEmpty() {
        return sorted.length == 0;
    }

    /** In rising order. */
    public double[] values() {
        return sorted.clone();
    }

    /** How many of the values are this one. */
    public int count(double value) {
        return (int) Arrays.stream(sorted).filter(other -> other == value).count();
    }

    /** NaN for an empty sample, as are the other statistics. */
    public double quantile(double share) {
        return QUANTILE.evaluate(sorted.length, index -> sorted[index], share);
    }

    public double median() {
        return quantile(0.5);
    }

    public double mean() {
        return Mean.of(sorted).getAsDouble();
    }

    /** With n - 1 in the divisor; NaN for a single value. */
    public double sd() {
        return size() < 2 ? Double.NaN : StandardDeviation.of(sorted).getAsDouble();
    }

    /** The 95% percentile-bootstrap interval of the median; NaN to NaN for a single value. */
    public Interval medianInterval() {
        return size() < 2 ? new Interval(Double.NaN, Double.NaN) : Bootstrap.medianInterval(sorted);
    }
}
