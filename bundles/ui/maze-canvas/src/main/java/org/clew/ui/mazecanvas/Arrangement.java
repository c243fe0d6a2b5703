package org.clew.ui.mazecanvas;

import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Rectangle;

/**
 * Equal panels in rows and columns, each with room for a caption on top.
 *
 * @param width of a panel
 * @param height of a panel with its caption
 */
record Arrangement(int columns, int width, int height, int caption) {

    /** The one in which the maze comes out largest. */
    static Arrangement best(int count, Rectangle area, int caption, Rectangle2D maze) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(columns -> new Arrangement(
                        columns, area.width / columns, area.height / Math.ceilDiv(count, columns), caption))
                .max(Comparator.comparingDouble(
                        it -> Math.min(it.width / maze.getWidth(), (it.height - caption) / maze.getHeight())))
                .orElseThrow();
    }

    /** Where a panel's maze goes. */
    Rectangle body(int index) {
        return new Rectangle(
                index % columns * width, index / columns * height + caption, width, Math.max(1, height - caption));
    }

    /** A point's x within whichever panel it lies in. */
    int inX(int x) {
        return columns == 1 ? x : x % Math.max(1, width);
    }

    int inY(int y) {
        return caption == 0 ? y : y % Math.max(1, height) - caption;
    }
}
