package org.clew.engine.charts;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.ValueTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.Range;

/** The logarithmic twin of {@link RoundAxis}. */
final class RoundLogAxis extends LogAxis {

    RoundLogAxis(Range whole) {
        setDefaultAutoRange(whole);
        autoAdjustRange();
    }

    @Override
    protected void autoAdjustRange() {
        setRange(getDefaultAutoRange(), false, false);
    }

    @Override
    public List<ValueTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        return new Ticks(getRange(), area, edge).logarithmic();
    }
}
