package org.clew.engine.analysis.figure;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import org.clew.engine.analysis.stats.Interval;

/**
 * What an axis measures.
 *
 * @param limits the values that it cannot pass; either may be infinite
 */
public record Scale(String label, boolean logarithmic, Interval limits) {

    public static Scale of(String label) {
        return new Scale(label, false, new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
    }

    public Scale within(double low, double high) {
        return new Scale(label, logarithmic, new Interval(low, high));
    }

    /** Logarithmic if these values are all positive and so far apart that the small ones would run together. */
    Scale suiting(DoubleStream values, double ratio) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        return new Scale(label, range.getMin() > 0 && range.getMax() > ratio * range.getMin(), limits);
    }
}
