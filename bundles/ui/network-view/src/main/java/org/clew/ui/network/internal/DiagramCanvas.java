package org.clew.ui.network.internal;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.clew.api.maze.Heading;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.Keys;
import org.clew.ui.widgets.Placeholder;
import org.clew.ui.widgets.Remark;
import org.clew.ui.widgets.Shapes;
import org.clew.ui.widgets.Texts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** Shows a diagram, or a message in its place. The mouse or the arrow keys choose a node, to read its weights. */
final class DiagramCanvas {
    private static final int REACH = 22;

    private final Site site;
    private final Label heading;
    private final ScrolledComposite scroller;
    private final Canvas canvas;
    private final Remark legend;
    private final Placeholder placeholder;
    private @Nullable Diagram diagram;
    private @Nullable Picture picture;
    private int chosen = -1;

    DiagramCanvas(Composite parent, Site site) {
        this.site = site;
        placeholder = new Placeholder(parent, site);
        Composite content = placeholder.content();
        GridLayoutFactory.fillDefaults().margins(8, 6).spacing(0, 2).applyTo(content);
        heading = new Label(content, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(heading);
        scroller = new ScrolledComposite(content, SWT.H_SCROLL | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(scroller);
        canvas = new Canvas(scroller, SWT.DOUBLE_BUFFERED);
        canvas.setBackground(site.palette().background());
        scroller.setContent(canvas);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.addListener(SWT.Resize, _ -> fit());
        legend = new Remark(content, site.palette());
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseMove, event -> choose(nearest(event.x, event.y, _ -> true, REACH)));
        canvas.addListener(SWT.MouseExit, _ -> choose(-1));
        canvas.addListener(SWT.MouseDown, _ -> canvas.setFocus());
        Keys.listen(canvas, this::pressed);
        Texts.describe(
                canvas,
                () -> diagram == null
                        ? ""
                        : chosen < 0 ? diagram.title() + ". " + diagram.summary() : diagram.describe(chosen));
    }

    void say(String message) {
        placeholder.say(message);
    }

    void show(Diagram shown) {
        chosen = chosen < shown.size() ? chosen : -1;
        diagram = shown;
        Controls.setText(heading, shown.title());
        legend.set(shown.summary()
                + (shown.arrangement().isTree()
                        ? ". Replay lights the way to each decision."
                        : ". Blue is positive and orange negative. Point at a node for its weights."));
        placeholder.showContent();
        fit();
        if (shown.arrangement().isTree()) {
            IntStream.range(0, shown.size())
                    .boxed()
                    .filter(node -> shown.node(node).activation() > 0)
                    .max(Comparator.comparingInt(node -> shown.node(node).column()))
                    .ifPresent(this::reveal);
        }
    }

    private void fit() {
        if (diagram != null) {
            GC gc = new GC(canvas);
            try {
                picture = Picture.of(diagram, gc, scroller.getClientArea());
            } finally {
                gc.dispose();
            }
            Rectangle room = scroller.getClientArea();
            Rectangle needed = picture.bounds();
            scroller.setMinSize(
                    needed.width > room.width ? needed.width : 0, needed.height > room.height ? needed.height : 0);
            canvas.redraw();
        }
    }

    private void paint(GC gc) {
        if (picture != null) {
            gc.setAntialias(SWT.ON);
            picture.paint(gc, site.palette(), chosen);
            if (chosen >= 0 && diagram != null && !diagram.arrangement().isTree()) {
                Rectangle room = scroller.getClientArea();
                Point corner = new Point(scroller.getOrigin().x + room.width, scroller.getOrigin().y + room.height);
                gc.setLineWidth(1);
                Shapes.callout(
                        gc,
                        corner,
                        new Point((int) picture.x(chosen), (int) picture.y(chosen)),
                        diagram.describe(chosen),
                        site.palette());
            }
        }
    }

    private void choose(int node) {
        if (node != chosen) {
            chosen = node;
            canvas.redraw();
        }
    }

    private void pressed(Event event) {
        Picture at = picture;
        if (event.keyCode == SWT.ESC) {
            choose(-1);
        }
        Keys.arrow(event).filter(_ -> at != null).ifPresent(side -> {
            int from = Math.max(0, chosen);
            int next = chosen < 0
                    ? 0
                    : nearest(
                            requireNonNull(at).x(from),
                            at.y(from),
                            node -> liesToward(side, from, node),
                            Double.MAX_VALUE);
            choose(next < 0 ? from : next);
            reveal(chosen);
        });
    }

    private void reveal(int node) {
        Picture at = requireNonNull(picture);
        Rectangle room = scroller.getClientArea();
        Point origin = scroller.getOrigin();
        if (!room.contains((int) at.x(node) - origin.x, (int) at.y(node) - origin.y)) {
            scroller.setOrigin(
                    Math.max(0, (int) at.x(node) - room.width / 2), Math.max(0, (int) at.y(node) - room.height / 2));
        }
    }

    /** Up and down stay in the column, and left and right go to the next one. */
    private boolean liesToward(Heading side, int from, int node) {
        Diagram shown = requireNonNull(diagram);
        double drop = shown.arrangement().heights().get(node)
                - shown.arrangement().heights().get(from);
        return shown.node(node).column() == shown.node(from).column() + side.dx()
                && (side.dy() == 0 || drop * side.dy() > 0);
    }

    private int nearest(float x, float y, IntPredicate wanted, double reach) {
        Picture at = picture;
        if (at == null || diagram == null) {
            return -1;
        }
        ToDoubleFunction<Integer> distance = node -> Math.hypot(at.x(node) - x, at.y(node) - y);
        return IntStream.range(0, diagram.size())
                .filter(wanted)
                .boxed()
                .min(Comparator.comparingDouble(distance))
                .filter(node -> distance.applyAsDouble(node) <= reach)
                .orElse(-1);
    }
}
