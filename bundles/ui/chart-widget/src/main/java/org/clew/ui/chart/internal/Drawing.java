package org.clew.ui.chart.internal;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.analysis.figure.LineChart;
import org.clew.engine.charts.Charts;
import org.clew.engine.charts.Theme;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Point;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.entity.ChartEntity;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.data.Range;

/** A chart as pixels, with what is needed to answer the pointer. Once made it is only read. */
public record Drawing(Order order, JFreeChart chart, ImageData data, Rectangle2D plotArea, List<Mark> marks) {
    /** How near the pointer must be to an item, in points. */
    private static final int REACH = 40;

    /** @param percent the screen's scale */
    public record Order(Figure figure, Optional<Zoom> zoom, Theme theme, Point size, int percent) {}

    /** An item with a value to show. */
    public record Mark(Rectangle2D bounds, String text) {
        double distance(int x, int y) {
            return Math.hypot(
                    x - Math.clamp(x, bounds.getMinX(), bounds.getMaxX()),
                    y - Math.clamp(y, bounds.getMinY(), bounds.getMaxY()));
        }
    }

    public record Tip(int x, int y, String text) {}

    public static Drawing of(Order order) {
        JFreeChart chart = Charts.of(order.figure(), order.theme());
        order.zoom().ifPresent(zoom -> zoom.applyTo(chart));
        Point size = order.size();
        BufferedImage picture = new BufferedImage(
                size.x * order.percent() / 100, size.y * order.percent() / 100, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = picture.createGraphics();
        graphics.scale(order.percent() / 100.0, order.percent() / 100.0);
        ChartRenderingInfo info = new ChartRenderingInfo();
        chart.draw(graphics, new Rectangle2D.Double(0, 0, size.x, size.y), info);
        graphics.dispose();

        List<Mark> marks = new ArrayList<>();
        for (int i = 0; i < info.getEntityCollection().getEntityCount(); i++) {
            ChartEntity entity = info.getEntityCollection().getEntity(i);
            if (entity.getToolTipText() != null) {
                marks.add(new Mark(entity.getArea().getBounds2D(), entity.getToolTipText()));
            }
        }
        byte[] bytes = ((DataBufferByte) picture.getRaster().getDataBuffer()).getData();
        ImageData data = new ImageData(
                picture.getWidth(), picture.getHeight(), 24, new PaletteData(0xff, 0xff00, 0xff0000), 1, bytes);
        return new Drawing(order, chart, data, info.getPlotInfo().getDataArea(), marks);
    }

    /** The pixels for a screen's scale. */
    public ImageData pixels(int percent) {
        return percent == order.percent()
                ? data
                : data.scaledTo(order.size().x * percent / 100, order.size().y * percent / 100);
    }

    public String description() {
        String curves = order.figure() instanceof LineChart lines
                ? lines.series().stream().map(LineChart.Series::label).collect(Collectors.joining(", ", ": ", ""))
                : "";
        return order.figure().caption().title() + (order.zoom().isPresent() ? " (zoomed)" : "") + curves;
    }

    /** The nearest item, and of several under the pointer the one whose middle is nearest. */
    public Optional<Tip> tipNear(int x, int y) {
        return marks.stream()
                .filter(mark -> mark.distance(x, y) < REACH)
                .min(Comparator.<Mark>comparingDouble(mark -> mark.distance(x, y))
                        .thenComparingDouble(mark -> Math.hypot(
                                x - mark.bounds().getCenterX(),
                                y - mark.bounds().getCenterY())))
                .map(mark -> new Tip(
                        (int) Math.round(mark.bounds().getCenterX()),
                        (int) Math.round(mark.bounds().getCenterY()),
                        mark.text()));
    }

    public boolean canZoom() {
        return order.figure() instanceof LineChart;
    }

    /** The zoom that shows an area of this drawing. */
    public Zoom zoomTo(Rectangle2D area) {
        XYPlot plot = chart.getXYPlot();
        return new Zoom(
                range(plot.getDomainAxis(), area.getMinX(), area.getMaxX(), RectangleEdge.BOTTOM),
                range(plot.getRangeAxis(), area.getMaxY(), area.getMinY(), RectangleEdge.LEFT));
    }

    private Range range(ValueAxis axis, double from, double to, RectangleEdge edge) {
        return new Range(axis.java2DToValue(from, plotArea, edge), axis.java2DToValue(to, plotArea, edge));
    }
}
