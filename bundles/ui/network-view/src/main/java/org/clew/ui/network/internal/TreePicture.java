package org.clew.ui.network.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.clew.api.genome.Graph;
import org.clew.ui.view.Palette;
import org.clew.ui.widgets.Fonts;
import org.clew.ui.widgets.Outlines;
import org.clew.ui.widgets.Shapes;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** Tests and leaves as boxes, from the root on the left. The way to the present decision is lit. */
final class TreePicture implements Picture {
    private static final int MARGIN = 12;
    private static final int GAP = 38;
    private static final int PADDING = 6;

    private final Diagram diagram;
    private final Rectangle bounds;
    private final int[] widths;
    private final int[] lefts;
    private final int boxHeight;
    private final int height;

    /** A tree that is too wide for the room gives each node a row of its own, indented below its parent. */
    private final boolean isOutline;

    TreePicture(Diagram diagram, GC gc, Rectangle room) {
        this.diagram = diagram;
        Font font = gc.getFont();
        gc.setFont(Fonts.small());
        widths = diagram.graph().nodes().stream()
                .mapToInt(node -> gc.stringExtent(node.label()).x + 2 * PADDING)
                .toArray();
        boxHeight = gc.getFontMetrics().getHeight() + PADDING;
        gc.setFont(font);
        int[] spread = lefts(node -> widths[node] + GAP);
        isOutline = reach(spread) + 2 * MARGIN > room.width;
        lefts = isOutline ? lefts(_ -> GAP + PADDING) : spread;
        int width = reach(lefts);
        int rows = isOutline ? diagram.size() : diagram.arrangement().rows();
        height = Math.clamp(room.height - 2L * MARGIN, rows * (boxHeight + 3), rows * boxHeight * 2);
        bounds = new Rectangle(
                0, 0, Math.max(room.width, width + 2 * MARGIN), Math.max(room.height, height + 2 * MARGIN));
        Arrays.setAll(lefts, node -> lefts[node] + (bounds.width - width) / 2);
    }

    /** Each child begins so far to the right of where its parent does. */
    private int[] lefts(IntUnaryOperator indent) {
        int[] found = new int[widths.length];
        diagram.graph().edges().stream()
                .sorted(Comparator.comparingInt(
                        edge -> diagram.node(edge.from()).column()))
                .forEach(edge -> found[edge.to()] = found[edge.from()] + indent.applyAsInt(edge.from()));
        return found;
    }

    private int reach(int[] starts) {
        return IntStream.range(0, widths.length)
                .map(node -> starts[node] + widths[node])
                .max()
                .orElse(0);
    }

    @Override
    public Rectangle bounds() {
        return bounds;
    }

    @Override
    public float x(int node) {
        return lefts[node] + widths[node] / 2f;
    }

    @Override
    public float y(int node) {
        return Math.round((bounds.height - height) / 2.0
                + height
                        * (isOutline
                                        ? diagram.arrangement().outline()
                                        : diagram.arrangement().heights())
                                .get(node));
    }

    @Override
    public void paint(GC gc, Palette palette, int chosen) {
        Rectangle visible = gc.getClipping();
        Font font = gc.getFont();
        gc.setFont(Fonts.small());
        for (Graph.Edge edge : diagram.graph().edges().stream()
                .sorted(Comparator.comparing(link -> isLit(link.to())))
                .toList()) {
            if (box(edge.from()).union(box(edge.to())).intersects(visible)) {
                branch(gc, palette, edge);
            }
        }
        for (int node = 0; node < diagram.size(); node++) {
            Rectangle box = box(node);
            if (box.intersects(visible)) {
                gc.setBackground(isLit(node) ? palette.tint(palette.accent(), 0.2) : palette.surface());
                gc.fillRoundRectangle(box.x, box.y, box.width, box.height, 8, 8);
                gc.setForeground(
                        node == chosen ? palette.foreground() : isLit(node) ? palette.accent() : palette.border());
                gc.setLineWidth(1);
                gc.drawRoundRectangle(box.x, box.y, box.width, box.height, 8, 8);
                gc.setForeground(palette.foreground());
                gc.drawString(diagram.node(node).label(), box.x + PADDING, box.y + PADDING / 2, true);
            }
        }
        gc.setFont(font);
    }

    private void branch(GC gc, Palette palette, Graph.Edge edge) {
        boolean lit = isLit(edge.to());
        float from = lefts[edge.to()] - GAP;
        float fork = from + PADDING;
        gc.setForeground(lit ? palette.accent() : palette.tint(palette.muted(), 0.6));
        Outlines.stroke(gc, lit ? 2 : 1, path -> {
            path.moveTo(from, y(edge.from()));
            path.lineTo(fork, y(edge.from()));
            path.lineTo(fork, y(edge.to()));
            path.lineTo(lefts[edge.to()], y(edge.to()));
        });
        Shapes.tag(
                gc,
                palette,
                lit ? palette.accent() : palette.muted(),
                edge.label(),
                (fork + lefts[edge.to()]) / 2,
                y(edge.to()));
    }

    private Rectangle box(int node) {
        return new Rectangle(lefts[node], (int) y(node) - boxHeight / 2, widths[node], boxHeight);
    }

    private boolean isLit(int node) {
        return diagram.node(node).activation() > 0;
    }
}
