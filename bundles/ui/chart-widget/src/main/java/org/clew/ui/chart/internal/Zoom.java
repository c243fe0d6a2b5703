package org.clew.ui.chart.internal;

import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.Range;

/** The part of a chart's curves that is shown. */
public record Zoom(Range x, Range y) {

    /** As far as the chart reaches. */
    void applyTo(JFreeChart chart) {
        if (chart.getPlot() instanceof XYPlot plot) {
            plot.getDomainAxis().setRange(clip(x, plot.getDomainAxis().getRange()));
            plot.getRangeAxis().setRange(clip(y, plot.getRangeAxis().getRange()));
        }
    }

    private static Range clip(Range part, Range whole) {
        Range clipped = new Range(whole.constrain(part.getLowerBound()), whole.constrain(part.getUpperBound()));
        return clipped.getLength() > whole.getLength() * 1e-9 ? clipped : whole;
    }
}
