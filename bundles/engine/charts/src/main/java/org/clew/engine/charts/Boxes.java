package org.clew.engine.charts;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.figure.BoxPlot;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.category.DefaultCategoryDataset;

/** Draws a box plot, lying down so that long names can be read. The baselines have the last rows. */
final class Boxes {
    private static final int LINES = 3;
    private static final int LETTERS_IN_A_LINE = 34;

    private Boxes() {}

    /** A row's key. Its name alone would not do, since a configuration may be named like a baseline. */
    private record Row(int index, String label) implements Comparable<Row> {
        @Override
        public int compareTo(Row other) {
            return Integer.compare(index, other.index);
        }

        @Override
        public String toString() {
            return Words.printable(label);
        }
    }

    static CategoryPlot plot(BoxPlot figure, Theme theme) {
        DefaultCategoryDataset rows = new DefaultCategoryDataset();
        figure.boxes()
                .forEach(box -> rows.addValue(box.sample().median(), "", new Row(rows.getColumnCount(), box.label())));
        figure.baselines()
                .forEach(mark -> rows.addValue(mark.value(), "", new Row(rows.getColumnCount(), mark.label())));
        CategoryAxis names = Axes.style(new CategoryAxis(), theme);
        names.setTickLabelPaint(theme.foreground());
        names.setTickMarksVisible(false);
        names.setAxisLineVisible(false);
        names.setLowerMargin(0);
        names.setUpperMargin(0);
        names.setCategoryMargin(0);
        names.setMaximumCategoryLabelWidthRatio(0.42f);
        names.setMaximumCategoryLabelLines(LINES);
        DoubleStream values = DoubleStream.concat(
                figure.boxes().stream()
                        .flatMapToDouble(box -> Arrays.stream(box.sample().values())),
                figure.baselines().stream().mapToDouble(BoxPlot.Mark::value));
        CategoryPlot plot = new CategoryPlot(
                rows, names, Axes.of(figure.scale(), values, 0.03, theme), new BoxRenderer(figure, theme));
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setRangeGridlinePaint(theme.grid());
        plot.setRangeGridlineStroke(Axes.HAIRLINE);
        for (int index = 0; index < figure.baselines().size(); index++) {
            plot.addRangeMarker(
                    new ValueMarker(figure.baselines().get(index).value(), theme.muted(), Lines.baseline(index)),
                    Layer.BACKGROUND);
        }
        return plot;
    }

    static int height(BoxPlot figure) {
        int rows = figure.boxes().size() + figure.baselines().size();
        int longest = figure.boxes().stream()
                .mapToInt(box -> box.label().length())
                .max()
                .orElse(0);
        int lines = Math.min(LINES, Math.ceilDiv(longest, LETTERS_IN_A_LINE));
        return rows * Math.max(rows > 6 ? 30 : 44, 14 * lines + 4);
    }
}
