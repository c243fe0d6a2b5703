package org.clew.ui.network.internal;

import java.util.Arrays;
import java.util.List;
import org.clew.api.genome.Graph;
import org.clew.ui.view.Palette;
import org.clew.ui.widgets.Outlines;
import org.clew.ui.widgets.Shapes;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** Neurons in columns. A link's colour is its weight's sign and its width the size; a neuron fills as it fires. */
final class NetPicture implements Picture {
    private static final int MARGIN = 14;
    private static final int LEAST_ROW = 18;
    private static final int MOST_ROW = 90;
    private static final int LEAST_COLUMN = 44;
    private static final int MOST_COLUMN = 320;

    private final Diagram diagram;
    private final Rectangle bounds;
    private final Rectangle field;
    private final float radius;
    private final int figureWidth;
    private final int last;

    NetPicture(Diagram diagram, GC gc, Rectangle room) {
        this.diagram = diagram;
        Arrangement arrangement = diagram.arrangement();
        last = arrangement.columns() - 1;
        figureWidth = gc.stringExtent("−00.00").x;
        int rows = arrangement.rows();
        int height = Math.clamp(room.height - 2L * MARGIN, rows * LEAST_ROW, rows * MOST_ROW);
        radius = Math.clamp(0.3f * height / rows, 5, 12);
        int left = 2 * MARGIN + figureWidth + widest(gc, 0) + (int) radius;
        int right = 2 * MARGIN + widest(gc, last) + (int) radius;
        int width = Math.clamp((long) room.width - left - right, last * LEAST_COLUMN, last * MOST_COLUMN);
        bounds = new Rectangle(
                0, 0, Math.max(room.width, left + width + right), Math.max(room.height, height + 2 * MARGIN));
        field = new Rectangle((bounds.width + left - right - width) / 2, (bounds.height - height) / 2, width, height);
    }

    @Override
    public Rectangle bounds() {
        return bounds;
    }

    @Override
    public float x(int node) {
        return field.x + (float) field.width * diagram.node(node).column() / Math.max(1, last);
    }

    @Override
    public float y(int node) {
        return (float) (field.y + field.height * diagram.arrangement().heights().get(node));
    }

    @Override
    public void paint(GC gc, Palette palette, int chosen) {
        float heaviest = diagram.strongest().isEmpty()
                ? 1
                : Math.max(1e-6f, Math.abs(diagram.strongest().getLast().weight()));
        List<Graph.Edge> own = diagram.graph().edges().stream()
                .filter(edge -> edge.from() == chosen || edge.to() == chosen)
                .toList();
        diagram.strongest()
                .forEach(edge -> link(gc, palette, edge, Math.abs(edge.weight()) / heaviest, chosen < 0 ? 1 : 0.15));
        own.forEach(edge -> link(gc, palette, edge, Math.abs(edge.weight()) / heaviest, 1.6));
        gc.setAlpha(255);
        float[] peaks = new float[last + 1];
        Arrays.fill(peaks, 1);
        diagram.graph().nodes().stream()
                .filter(node -> Float.isFinite(node.activation()))
                .forEach(node -> peaks[node.column()] = Math.max(peaks[node.column()], Math.abs(node.activation())));
        for (int node = 0; node < diagram.size(); node++) {
            neuron(gc, palette, node, peaks[diagram.node(node).column()], node == chosen);
        }
    }

    private void link(GC gc, Palette palette, Graph.Edge edge, float strength, double emphasis) {
        gc.setForeground(colour(palette, edge.weight()));
        gc.setAlpha((int) Math.min(255, emphasis * (50 + 170 * strength)));
        float x1 = x(edge.from());
        float y1 = y(edge.from());
        float x2 = x(edge.to());
        float y2 = y(edge.to());
        Outlines.stroke(gc, 0.6f + 2.6f * strength, path -> {
            path.moveTo(x1, y1);
            if (x2 > x1) {
                path.lineTo(x2, y2);
            } else if (edge.from() == edge.to()) {
                path.cubicTo(x1 + 3 * radius, y1 - 3.2f * radius, x1 - 3 * radius, y1 - 3.2f * radius, x2, y2);
            } else {
                // Bowed to its own left, so that the links each way between two neurons keep apart.
                path.quadTo((x1 + x2) / 2 + 0.3f * (y2 - y1), (y1 + y2) / 2 - 0.3f * (x2 - x1), x2, y2);
            }
        });
    }

    private void neuron(GC gc, Palette palette, int index, float peak, boolean isChosen) {
        Graph.Node node = diagram.node(index);
        float activation = node.activation();
        boolean marked = isChosen || index == diagram.choice();
        gc.setBackground(
                Float.isNaN(activation)
                        ? palette.surface()
                        : palette.tint(colour(palette, activation), Math.min(1, Math.abs(activation) / peak)));
        gc.setForeground(marked ? palette.foreground() : palette.muted());
        Outlines.fill(gc, Outlines.circle(x(index), y(index), radius));
        Outlines.stroke(gc, marked ? 2.5f : 1.2f, Outlines.circle(x(index), y(index), radius));
        int line = gc.getFontMetrics().getHeight();
        int top = Math.round(y(index)) - line / 2;
        String figure = Diagram.figure(activation);
        if (node.column() == 0) {
            int edge = (int) (x(index) - radius) - 6;
            write(gc, palette.muted(), figure, edge - gc.stringExtent(figure).x, top);
            write(
                    gc,
                    palette.foreground(),
                    node.label(),
                    edge - (figure.isEmpty() ? 0 : figureWidth) - gc.stringExtent(node.label()).x,
                    top);
        } else if (node.column() == last) {
            int edge = (int) (x(index) + radius) + 7;
            int lift = figure.isEmpty() ? 0 : line / 2;
            write(
                    gc,
                    index == diagram.choice() ? palette.accent() : palette.foreground(),
                    node.label(),
                    edge,
                    top - lift);
            write(gc, palette.muted(), figure, edge, top + lift);
        } else if ((float) field.height / diagram.arrangement().rows() > line + 2 * radius - 4) {
            Shapes.tag(
                    gc,
                    palette,
                    palette.muted(),
                    (node.label() + "  " + figure).strip(),
                    x(index),
                    y(index) + radius + line / 2f + 1);
        }
    }

    private static void write(GC gc, Color colour, String text, int x, int y) {
        gc.setForeground(colour);
        gc.drawString(text, x, y, true);
    }

    private static Color colour(Palette palette, float value) {
        return value < 0 ? Palette.rgb(palette.dark() ? 0xe8772e : 0xd55e00) : palette.accent();
    }

    private int widest(GC gc, int column) {
        return diagram.graph().nodes().stream()
                .filter(node -> node.column() == column)
                .mapToInt(node -> gc.stringExtent(node.label()).x)
                .max()
                .orElse(0);
    }
}
