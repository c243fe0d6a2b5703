package org.clew.engine.pictures;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import org.clew.api.BadInputException;

/**
 * Inks on white paper, the last on top.
 *
 * @param scale pixels for each unit of the maze
 */
record Sheet(List<Ink> inks, Rectangle2D bounds, double scale) {
    private static final long MAX_PIXELS = 50_000_000;

    byte[] svg() {
        String x = number(bounds.getX());
        String y = number(bounds.getY());
        StringBuilder svg = new StringBuilder(String.format(
                Locale.ROOT,
                """
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="%s %s %s %s" fill="none">
                <rect x="%s" y="%s" width="100%%" height="100%%" fill="#FFFFFF"/>
                """,
                width(),
                height(),
                x,
                y,
                number(bounds.getWidth()),
                number(bounds.getHeight()),
                x,
                y));
        for (Ink ink : inks) {
            svg.append(String.format(
                    Locale.ROOT,
                    "<path id=\"%s\" stroke=\"#%06X\" stroke-width=\"%s\" stroke-linecap=\"%s\""
                            + " stroke-linejoin=\"round\" d=\"",
                    ink.name(),
                    ink.rgb(),
                    number(ink.width()),
                    ink.round() ? "round" : "square"));
            float[] point = new float[6];
            for (PathIterator lines = ink.lines().getPathIterator(null); !lines.isDone(); lines.next()) {
                svg.append(lines.currentSegment(point) == PathIterator.SEG_MOVETO ? 'M' : 'L');
                svg.append(number(point[0])).append(' ').append(number(point[1]));
            }
            svg.append("\"/>\n");
        }
        return svg.append("</svg>\n").toString().getBytes(UTF_8);
    }

    byte[] png() {
        if ((double) width() * height() > MAX_PIXELS) {
            throw new BadInputException("a PNG of " + width() + "x" + height() + " pixels is over the limit of "
                    + MAX_PIXELS + ": use fewer pixels for each cell, or SVG");
        }
        BufferedImage image = new BufferedImage((int) width(), (int) height(), BufferedImage.TYPE_3BYTE_BGR);
        paint(image.createGraphics());
        return Png.encode(image);
    }

    private void paint(Graphics2D graphics) {
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, (int) width(), (int) height());
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(scale, scale);
        graphics.translate(-bounds.getX(), -bounds.getY());
        for (Ink ink : inks) {
            graphics.setColor(new Color(ink.rgb()));
            graphics.setStroke(new BasicStroke(
                    (float) Math.max(ink.width(), 1 / scale),
                    ink.round() ? BasicStroke.CAP_ROUND : BasicStroke.CAP_SQUARE,
                    BasicStroke.JOIN_ROUND));
            graphics.draw(ink.lines());
        }
        graphics.dispose();
    }

    private long width() {
        return Math.round(bounds.getWidth() * scale);
    }

    private long height() {
        return Math.round(bounds.getHeight() * scale);
    }

    private static String number(double value) {
        return value == (long) value ? Long.toString((long) value) : Float.toString((float) value);
    }
}
