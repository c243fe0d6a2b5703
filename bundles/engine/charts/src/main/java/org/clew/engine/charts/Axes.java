package org.clew.engine.charts;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.figure.Scale;
import org.clew.engine.analysis.stats.Interval;
import org.jfree.chart.axis.Axis;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.axis.ValueTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;

/** Makes and styles axes. */
final class Axes {
    static final BasicStroke HAIRLINE = new BasicStroke(1);

    private Axes() {}

    /**
     * An axis that holds these values.
     *
     * @param margin the share of their span to add at each end
     */
    static ValueAxis of(Scale scale, DoubleStream values, double margin, Theme theme) {
        DoubleSummaryStatistics span =
                values.filter(value -> !scale.logarithmic() || value > 0).summaryStatistics();
        Range range = span.getCount() == 0
                ? new Range(scale.logarithmic() ? 1 : 0, 10)
                : range(scale, span.getMin(), span.getMax(), margin);
        ValueAxis axis = scale.logarithmic() ? logarithmic(range) : linear(range);
        axis.setLabel(Words.printable(scale.label()) + (scale.logarithmic() ? ", log scale" : ""));
        return style(axis, theme);
    }

    /** An axis with round {@link Ticks}. */
    static ValueAxis linear(Range range) {
        ValueAxis axis = new NumberAxis() {
            @Override
            public List<ValueTick> refreshTicks(Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
                return new Ticks(getRange(), area, edge).even();
            }
        };
        axis.setRange(range);
        return axis;
    }

    private static ValueAxis logarithmic(Range range) {
        ValueAxis axis = new LogAxis() {
            @Override
            public List<ValueTick> refreshTicks(Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
                return new Ticks(getRange(), area, edge).logarithmic();
            }
        };
        axis.setRange(range);
        return axis;
    }

    static <A extends Axis> A style(A axis, Theme theme) {
        axis.setLabelFont(Theme.LABEL);
        axis.setLabelPaint(theme.foreground());
        axis.setLabelInsets(new RectangleInsets(5, 4, 5, 4));
        axis.setTickLabelFont(Theme.SMALL);
        axis.setTickLabelPaint(theme.muted());
        axis.setAxisLinePaint(theme.muted());
        axis.setAxisLineStroke(HAIRLINE);
        axis.setTickMarkPaint(theme.muted());
        axis.setTickMarkStroke(HAIRLINE);
        axis.setTickMarkOutsideLength(3);
        return axis;
    }

    /** A run ends a batch short of its budget, and the axis should still show the budget's round number. */
    private static double rounded(double most, double least) {
        double round = BigDecimal.valueOf(most)
                .round(new MathContext(2, RoundingMode.CEILING))
                .doubleValue();
        return round - most < (most - least) / 50 ? round : most;
    }

    private static Range range(Scale scale, double least, double most, double margin) {
        if (scale.logarithmic()) {
            double factor = StrictMath.pow(most > least ? most / least : 100, Math.max(margin, 0.01));
            return new Range(least / factor, most * factor);
        }
        Interval limits = scale.limits();
        // An axis that nearly reaches its natural floor, such as 0, starts there.
        double low = least - limits.low() < (most - limits.low()) / 3 ? limits.low() : least;
        double high = Math.min(rounded(most, low), limits.high());
        if (high - low <= Math.ulp(high) * 1e6) {
            double room = Math.max(Math.abs(high) / 10, high == 0 ? 1 : 0);
            return new Range(
                    low - room * (low == limits.low() ? margin : 1),
                    high + room * (high == limits.high() ? margin : 1));
        }
        return new Range(low - margin * (high - low), high + margin * (high - low));
    }
}
