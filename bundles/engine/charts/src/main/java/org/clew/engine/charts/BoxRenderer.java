package org.clew.engine.charts;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.function.DoubleUnaryOperator;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.figure.BoxPlot;
import org.clew.engine.analysis.stats.Interval;
import org.clew.engine.analysis.stats.Sample;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.entity.EntityCollection;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.renderer.category.AbstractCategoryItemRenderer;
import org.jfree.chart.renderer.category.CategoryItemRendererState;
import org.jfree.data.category.CategoryDataset;

/** Draws a box with its runs as dots. JFreeChart's own renderer merges outliers and cannot show the runs. */
final class BoxRenderer extends AbstractCategoryItemRenderer {
    /** With more runs, only those beyond the whiskers get a dot. */
    private static final int MOST_DOTS = 60;

    /** Multiples of it spread the dots evenly across the box, and the same way every time. */
    private static final double GOLDEN_RATIO = 0.6180339887;

    private static final double DOT = 4;
    private static final double DIAMOND = 5;
    private static final double THICKEST = 26;

    private final transient BoxPlot figure;
    private final Theme theme;

    BoxRenderer(BoxPlot figure, Theme theme) {
        this.figure = figure;
        this.theme = theme;
        setDefaultToolTipGenerator((_, _, row) -> tip(row));
    }

    @Override
    public void drawItem(
            Graphics2D graphics,
            CategoryItemRendererState state,
            Rectangle2D area,
            CategoryPlot plot,
            CategoryAxis names,
            ValueAxis axis,
            CategoryDataset dataset,
            int series,
            int row,
            int pass) {
        double middle = names.getCategoryMiddle(row, dataset.getColumnCount(), area, plot.getDomainAxisEdge());
        double pitch = area.getHeight() / dataset.getColumnCount();
        DoubleUnaryOperator x = value -> axis.valueToJava2D(value, area, plot.getRangeAxisEdge());
        int boxes = figure.boxes().size();
        if (row >= boxes) {
            drawMark(
                    graphics,
                    x.applyAsDouble(figure.baselines().get(row - boxes).value()),
                    middle);
        } else if (!figure.boxes().get(row).values().isEmpty()) {
            drawBox(graphics, figure.boxes().get(row), x, middle, Math.min(THICKEST, 0.64 * pitch));
        }
        EntityCollection entities = state.getEntityCollection();
        if (entities != null) {
            addItemEntity(
                    entities,
                    dataset,
                    series,
                    row,
                    new Rectangle2D.Double(area.getX(), middle - pitch / 2, area.getWidth(), pitch));
        }
    }

    private void drawBox(Graphics2D graphics, BoxPlot.Box box, DoubleUnaryOperator x, double middle, double thickness) {
        Interval whiskers = box.whiskers();
        double left = x.applyAsDouble(box.quartiles().low());
        double right = x.applyAsDouble(box.quartiles().high());
        Rectangle2D body = new Rectangle2D.Double(left, middle - thickness / 2, right - left, thickness);
        graphics.setPaint(theme.color(box.colour(), 0.2));
        graphics.fill(body);
        Path2D outline = new Path2D.Double(body);
        whisker(outline, left, x.applyAsDouble(whiskers.low()), middle, thickness / 4);
        whisker(outline, right, x.applyAsDouble(whiskers.high()), middle, thickness / 4);
        graphics.setPaint(theme.color(box.colour()));
        graphics.setStroke(new BasicStroke(1.2f));
        graphics.draw(outline);
        graphics.setPaint(theme.color(box.colour(), 0.8));
        Sample sample = box.sample();
        double[] values = sample.values();
        for (int run = 0; run < values.length; run++) {
            if (values.length <= MOST_DOTS || values[run] < whiskers.low() || values[run] > whiskers.high()) {
                double y = middle + ((0.5 + run * GOLDEN_RATIO) % 1 - 0.5) * (thickness - DOT - 2);
                graphics.fill(new Ellipse2D.Double(x.applyAsDouble(values[run]) - DOT / 2, y - DOT / 2, DOT, DOT));
            }
        }
        double median = x.applyAsDouble(sample.median());
        graphics.setPaint(theme.foreground());
        graphics.setStroke(new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        graphics.draw(new Line2D.Double(median, body.getMinY(), median, body.getMaxY()));
    }

    private static void whisker(Path2D path, double from, double to, double middle, double cap) {
        path.append(new Line2D.Double(from, middle, to, middle), false);
        path.append(new Line2D.Double(to, middle - cap, to, middle + cap), false);
    }

    private void drawMark(Graphics2D graphics, double x, double y) {
        Path2D diamond = new Path2D.Double();
        diamond.moveTo(x - DIAMOND, y);
        diamond.lineTo(x, y - DIAMOND);
        diamond.lineTo(x + DIAMOND, y);
        diamond.lineTo(x, y + DIAMOND);
        diamond.closePath();
        graphics.setPaint(theme.foreground());
        graphics.fill(diamond);
    }

    private String tip(int row) {
        int boxes = figure.boxes().size();
        if (row >= boxes) {
            BoxPlot.Mark mark = figure.baselines().get(row - boxes);
            return mark.label() + "\n" + Numerals.tip(mark.value());
        }
        BoxPlot.Box box = figure.boxes().get(row);
        String runs = box.label() + ", " + Words.count(box.values().size(), "run");
        return box.values().isEmpty()
                ? runs
                : runs + "\nMedian " + Numerals.tip(box.sample().median()) + ", quartiles "
                        + Numerals.tip(box.quartiles().low()) + " to "
                        + Numerals.tip(box.quartiles().high());
    }
}
