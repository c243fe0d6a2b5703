package org.clew.engine.charts;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.RenderingHints;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.figure.BoxPlot;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.analysis.figure.HeatMap;
import org.clew.engine.analysis.figure.LineChart;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;

/** Makes charts. Their items have tooltips. */
public final class Charts {
    private static final int WIDTH = 640;

    private Charts() {}

    /** A new chart, which one thread at a time may draw. */
    public static JFreeChart of(Figure figure, Theme theme) {
        Plot plot = switch (figure) {
            case LineChart lines -> Lines.plot(lines, theme);
            case BoxPlot boxes -> Boxes.plot(boxes, theme);
            case HeatMap map -> Tiles.plot(map, theme);
        };
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        plot.setInsets(new RectangleInsets(8, 0, 0, figure instanceof HeatMap ? 12 : 22));
        plot.setNoDataMessage("Nothing to show yet");
        plot.setNoDataMessageFont(Theme.LABEL);
        plot.setNoDataMessagePaint(theme.muted());
        JFreeChart chart = new JFreeChart(null, Theme.TITLE, plot, false);
        chart.setBackgroundPaint(theme.background());
        chart.setPadding(new RectangleInsets(10, 10, 6, 10));
        chart.setTextAntiAlias(true);
        // Text then has one width at any scale, so the layout holds in a vector file.
        chart.getRenderingHints().put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        chart.setTitle(text(figure.caption().title(), Theme.TITLE, theme.foreground()));
        chart.addSubtitle(text(figure.caption().note(), Theme.SMALL, theme.muted()));
        switch (figure) {
            case LineChart lines
            when lines.series().stream()
                    .allMatch(curve -> curve.label().equals(lines.caption().name())) -> {}
            case LineChart _ -> chart.addSubtitle(legend(plot, theme));
            case HeatMap map -> chart.addSubtitle(Tiles.legend(map, theme));
            case BoxPlot _ -> {}
        }
        return chart;
    }

    /** The size at which a figure is saved, in CSS pixels. */
    public static Dimension size(Figure figure) {
        return switch (figure) {
            case LineChart lines -> new Dimension(WIDTH, 380 + Lines.legendHeight(lines, WIDTH));
            case BoxPlot boxes -> new Dimension(WIDTH, 110 + Boxes.height(boxes));
            case HeatMap map when !map.isSweep() -> new Dimension(WIDTH, 480);
            case HeatMap map ->
                new Dimension(
                        Math.max(WIDTH, 200 + 40 * map.columns().values().size()),
                        120 + Math.max(200, 30 * map.rows().values().size()));
        };
    }

    private static TextTitle text(String text, Font font, Color color) {
        TextTitle title = new TextTitle(Words.printable(text), font);
        title.setPaint(color);
        title.setHorizontalAlignment(HorizontalAlignment.LEFT);
        title.setTextAlignment(HorizontalAlignment.LEFT);
        title.setPadding(0, 0, 3, 0);
        return title;
    }

    private static LegendTitle legend(Plot plot, Theme theme) {
        LegendTitle legend = new LegendTitle(plot);
        legend.setPosition(RectangleEdge.BOTTOM);
        legend.setItemFont(Theme.SMALL);
        legend.setItemPaint(theme.foreground());
        legend.setBackgroundPaint(null);
        legend.setItemLabelPadding(new RectangleInsets(2, 3, 2, 12));
        return legend;
    }
}
