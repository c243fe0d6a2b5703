package org.clew.engine.charts;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.ValueTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.Range;

/** Places ticks at round numbers, far enough apart to read. JFreeChart's own are as dense as their labels allow. */
record Ticks(Range range, Rectangle2D area, RectangleEdge edge) {
    private static final int ACROSS_PIXELS = 62;
    private static final int UPWARD_PIXELS = 34;
    private static final List<Integer> ROUND = List.of(1, 2, 5);

    List<ValueTick> even() {
        double least = range.getLength() / room();
        double decade = StrictMath.pow(10, Math.floor(StrictMath.log10(least)));
        double step = ROUND.stream()
                .mapToDouble(factor -> factor * decade)
                .filter(size -> size >= least)
                .findFirst()
                .orElse(10 * decade);
        double first = Math.ceil(range.getLowerBound() / step - 1e-9);
        return ticks(IntStream.rangeClosed(0, room() + 1).mapToDouble(index -> (first + index) * step));
    }

    List<ValueTick> logarithmic() {
        int first = (int) Math.floor(StrictMath.log10(range.getLowerBound()));
        int last = (int) Math.ceil(StrictMath.log10(range.getUpperBound()));
        for (List<Integer> factors : List.of(ROUND, List.of(1, 3), List.of(1))) {
            List<ValueTick> ticks = ticks(IntStream.rangeClosed(first, last)
                    .boxed()
                    .flatMapToDouble(
                            power -> factors.stream().mapToDouble(factor -> factor * StrictMath.pow(10, power))));
            if (ticks.size() < 3 && factors.equals(ROUND)) {
                return even();
            }
            if (ticks.size() <= room() + 1) {
                return ticks;
            }
        }
        int stride = Math.ceilDiv(last - first, room());
        return ticks(IntStream.iterate(first, power -> power <= last, power -> power + stride)
                .mapToDouble(power -> StrictMath.pow(10, power)));
    }

    private int room() {
        return Math.max(2, (int)
                (RectangleEdge.isTopOrBottom(edge)
                        ? area.getWidth() / ACROSS_PIXELS
                        : area.getHeight() / UPWARD_PIXELS));
    }

    private List<ValueTick> ticks(DoubleStream values) {
        TextAnchor anchor = RectangleEdge.isTopOrBottom(edge)
                ? TextAnchor.TOP_CENTER
                : edge.equals(RectangleEdge.LEFT) ? TextAnchor.CENTER_RIGHT : TextAnchor.CENTER_LEFT;
        return values.filter(value -> value >= range.getLowerBound() - Math.abs(value) * 1e-9
                        && value <= range.getUpperBound() + Math.abs(value) * 1e-9)
                .<ValueTick>mapToObj(value -> new NumberTick(value, Numerals.tick(value), anchor, TextAnchor.CENTER, 0))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
