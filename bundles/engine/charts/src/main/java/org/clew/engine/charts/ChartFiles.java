package org.clew.engine.charts;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.analysis.figure.FigureWriter;
import org.clew.engine.pictures.Png;
import org.jfree.chart.JFreeChart;
import org.osgi.service.component.annotations.Component;

/** Charts as files. A figure is drawn in the light theme, at its own size. */
@Component
public final class ChartFiles implements FigureWriter {
    /** 1,920 pixels across: 300 dots an inch over the text of a page. */
    private static final int PRINT_SCALE = 3;

    /** Java throws one of several errors on a server with no fonts, or without the libraries that read them. */
    @Override
    public Optional<String> problem() {
        try {
            Theme.LABEL.getStringBounds("0", new FontRenderContext(null, true, true));
            return Optional.empty();
        } catch (RuntimeException | LinkageError | InternalError e) {
            return Optional.of("Charts need a font, and Java finds none (" + e.getMessage()
                    + "). On Debian or Ubuntu, install fontconfig and fonts-dejavu-core.");
        }
    }

    @Override
    public String svg(Figure figure, String idPrefix) {
        return Svg.of(Charts.of(figure, Theme.LIGHT), Charts.size(figure), idPrefix);
    }

    @Override
    public byte[] png(Figure figure) {
        return png(Charts.of(figure, Theme.LIGHT), Charts.size(figure));
    }

    /** A chart as it stands, zoomed or not. */
    public static String svg(JFreeChart chart, Dimension size) {
        return Svg.of(chart, size, "");
    }

    /** A chart as it stands, with three pixels for each of the size's. */
    public static byte[] png(JFreeChart chart, Dimension size) {
        BufferedImage image =
                new BufferedImage(PRINT_SCALE * size.width, PRINT_SCALE * size.height, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = image.createGraphics();
        graphics.scale(PRINT_SCALE, PRINT_SCALE);
        chart.draw(graphics, new Rectangle2D.Double(0, 0, size.width, size.height));
        graphics.dispose();
        return Png.encode(image);
    }
}
