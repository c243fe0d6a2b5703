package org.clew.engine.charts;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.figure.LineChart;
import org.jfree.chart.annotations.XYPolygonAnnotation;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.DefaultXYDataset;

/** Draws a line chart. Every band lies below every line. */
final class Lines {
    private static final int LONGEST_LABEL = 80;
    private static final float[][] DASHES = {{7, 3}, {2, 3}};
    private static final float[] BASELINE_DASHES = {4, 3};

    private Lines() {}

    static XYPlot plot(LineChart figure, Theme theme) {
        List<LineChart.Series> series = figure.series();
        DefaultXYDataset dataset = new DefaultXYDataset();
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
        renderer.setDrawSeriesLineAsPath(true);
        renderer.setLegendLine(new Line2D.Double(-10, 0, 10, 0));
        renderer.setLegendItemLabelGenerator((_, index) -> label(series.get(index)));
        renderer.setDefaultToolTipGenerator((_, index, item) -> tip(figure, series.get(index), item));
        long bands = series.stream()
                .filter(curve -> curve.role() == LineChart.Role.GROUP)
                .count();
        for (int index = 0; index < series.size(); index++) {
            LineChart.Series curve = series.get(index);
            dataset.addSeries(index, new double[][] {
                curve.points().stream().mapToDouble(LineChart.Spot::x).toArray(),
                curve.points().stream().mapToDouble(LineChart.Spot::y).toArray()
            });
            renderer.setSeriesPaint(index, color(curve, theme));
            renderer.setSeriesStroke(index, stroke(curve, theme));
            renderer.setSeriesVisibleInLegend(
                    index, curve.role() != LineChart.Role.UNFINISHED || isAlone(series, index));
            if (curve.points().size() == 1) {
                renderer.setSeriesLinesVisible(index, false);
                renderer.setSeriesShapesVisible(index, true);
                renderer.setSeriesShape(index, new Ellipse2D.Double(-3.5, -3.5, 7, 7));
            } else if (curve.points().stream().anyMatch(spot -> spot.low() < spot.high())) {
                renderer.addAnnotation(
                        band(curve, theme.color(curve.colour(), bands > 4 ? 0.09 : 0.16)), Layer.BACKGROUND);
            }
        }
        boolean dots = series.stream().anyMatch(curve -> curve.points().size() == 1);
        XYPlot plot = new XYPlot(
                dataset,
                Axes.of(figure.x(), spots(figure).mapToDouble(LineChart.Spot::x), dots ? 0.015 : 0, theme),
                Axes.of(
                        figure.y(),
                        spots(figure).flatMapToDouble(spot -> DoubleStream.of(spot.low(), spot.high())),
                        0.03,
                        theme),
                renderer);
        plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setDomainGridlinePaint(theme.grid());
        plot.setDomainGridlineStroke(Axes.HAIRLINE);
        plot.setRangeGridlinePaint(theme.grid());
        plot.setRangeGridlineStroke(Axes.HAIRLINE);
        return plot;
    }

    /** A guess at the legend's height, so that a long one does not squeeze the plot. */
    static int legendHeight(LineChart figure, int width) {
        int length = figure.series().stream()
                .filter(curve -> curve.role() != LineChart.Role.UNFINISHED)
                .mapToInt(curve -> 50 + 8 * label(curve).length())
                .sum();
        return 17 * Math.min(figure.series().size(), length / width);
    }

    /** Whether it is the first of its colour, and so must stand for its group in the legend. */
    private static boolean isAlone(List<LineChart.Series> series, int index) {
        return series.subList(0, index).stream()
                .noneMatch(other -> other.colour() == series.get(index).colour());
    }

    private static Stream<LineChart.Spot> spots(LineChart figure) {
        return figure.series().stream().flatMap(curve -> curve.points().stream());
    }

    private static String label(LineChart.Series curve) {
        String label = Words.printable(curve.label());
        return label.codePointCount(0, label.length()) <= LONGEST_LABEL
                ? label
                : label.substring(0, label.offsetByCodePoints(0, LONGEST_LABEL / 2)) + "…"
                        + label.substring(label.offsetByCodePoints(label.length(), -LONGEST_LABEL / 2));
    }

    private static String tip(LineChart figure, LineChart.Series curve, int item) {
        LineChart.Spot spot = curve.points().get(item);
        String band = spot.runs() == 1
                ? ""
                : " (" + Numerals.tip(spot.low()) + " to " + Numerals.tip(spot.high()) + ", "
                        + Words.count(spot.runs(), "run") + ")";
        return label(curve) + "\n" + Numerals.tip(spot.y()) + band + "\n"
                + figure.x().label() + ": " + Numerals.tick(spot.x());
    }

    private static Color color(LineChart.Series curve, Theme theme) {
        return switch (curve.role()) {
            case GROUP -> theme.color(curve.colour());
            case UNFINISHED -> theme.color(curve.colour(), 0.6);
            case BASELINE -> theme.foreground();
        };
    }

    private static BasicStroke stroke(LineChart.Series curve, Theme theme) {
        int round = theme.round(curve.colour());
        return switch (curve.role()) {
            case GROUP ->
                round == 0
                        ? new BasicStroke(1.8f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND)
                        : dashed(1.8f, DASHES[(round - 1) % DASHES.length]);
            case UNFINISHED -> Axes.HAIRLINE;
            case BASELINE -> baseline(curve.colour());
        };
    }

    /** The stroke of the first baseline, the second, and so on. */
    static BasicStroke baseline(int number) {
        return dashed(1.1f, number == 0 ? BASELINE_DASHES : new float[] {1.2f, 1.5f + number});
    }

    private static BasicStroke dashed(float width, float[] dashes) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
    }

    private static XYPolygonAnnotation band(LineChart.Series curve, Color color) {
        double[] outline = DoubleStream.concat(
                        curve.points().stream().flatMapToDouble(spot -> DoubleStream.of(spot.x(), spot.low())),
                        curve.points().reversed().stream()
                                .flatMapToDouble(spot -> DoubleStream.of(spot.x(), spot.high())))
                .toArray();
        return new XYPolygonAnnotation(outline, null, null, color);
    }
}
