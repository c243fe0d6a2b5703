package org.clew.ui.mazecanvas;

import java.util.List;
import java.util.function.Predicate;
import org.clew.api.maze.Point;
import org.clew.engine.pictures.Landmarks;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Keys;
import org.clew.ui.widgets.Popup;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/**
 * One maze in one or more panels that zoom and pan together: by the wheel and by dragging, or by +, -, 0 and Ctrl with
 * the arrow keys.
 */
public final class MazeCanvas {
    private static final double ZOOM_STEP = 1.3;
    private static final int KEY_PAN = 60;

    private final Canvas canvas;
    private final Site site;
    private final Viewport viewport = new Viewport();
    private final Scenery scenery = new Scenery();
    private List<? extends Panel> panels = List.of();
    private Arrangement arrangement = new Arrangement(1, 1, 1, 0);
    private Predicate<Event> claim = _ -> false;
    private @Nullable Landmarks marks;
    private @Nullable Event grip;

    public MazeCanvas(Composite parent, Site site) {
        this.site = site;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setBackground(site.palette().background());
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Dispose, _ -> scenery.dispose());
        canvas.addListener(SWT.Resize, _ -> arrange());
        Keys.listen(canvas, this::pressed);
        canvas.addListener(SWT.MouseDown, this::grabbed);
        canvas.addListener(SWT.MouseMove, this::dragged);
        canvas.addListener(SWT.MouseUp, _ -> release());
        canvas.addListener(SWT.MouseVerticalWheel, event -> {
            viewport.zoom(
                    Math.pow(ZOOM_STEP, Integer.signum(event.count)),
                    arrangement.inX(event.x),
                    arrangement.inY(event.y));
            canvas.redraw();
        });
    }

    public Canvas control() {
        return canvas;
    }

    public Viewport viewport() {
        return viewport;
    }

    /** Shows the maze once for each panel, or plain if there is none. */
    public void show(Landmarks maze, List<? extends Panel> shown) {
        marks = maze;
        panels = shown.isEmpty() ? List.of(new Panel() {}) : shown;
        viewport.show(maze);
        arrange();
    }

    /** Lets the owner take a press of the mouse for itself. One that it leaves begins to pan. */
    public void offerPresses(Predicate<Event> takes) {
        claim = takes;
    }

    /** The place in the maze under the mouse. */
    public Point place(Event event) {
        return place(event.x, event.y);
    }

    /** The place in the maze under a point of the canvas. */
    public Point place(int x, int y) {
        return viewport.place(arrangement.inX(x), arrangement.inY(y));
    }

    public void zoom(int steps) {
        viewport.zoom(Math.pow(ZOOM_STEP, steps));
        canvas.redraw();
    }

    public void fit() {
        viewport.fit();
        canvas.redraw();
    }

    public void addZoomTo(Popup menu) {
        menu.item("Zoom In\t+", () -> zoom(1));
        menu.item("Zoom Out\t-", () -> zoom(-1));
        menu.item("Fit the Maze\t0", this::fit);
    }

    private void arrange() {
        if (marks != null) {
            boolean captioned = panels.stream()
                    .anyMatch(panel -> panel.caption(site.palette()).isPresent());
            int caption = captioned ? canvas.getFont().getFontData()[0].getHeight() * 2 + 4 : 0;
            arrangement = Arrangement.best(panels.size(), canvas.getClientArea(), caption, marks.bounds());
            viewport.resize(arrangement.body(0).width, arrangement.body(0).height);
        }
        canvas.redraw();
    }

    private void paint(GC gc) {
        Landmarks maze = marks;
        if (maze == null) {
            return;
        }
        gc.setAntialias(SWT.ON);
        Pen pen = new Pen(gc, viewport, site.palette());
        Transform shift = new Transform(gc.getDevice());
        try {
            for (int i = 0; i < panels.size(); i++) {
                Rectangle body = arrangement.body(i);
                shift.setElements(1, 0, 0, 1, body.x, body.y);
                gc.setTransform(shift);
                gc.setClipping(0, -arrangement.caption(), body.width, arrangement.height());
                panels.get(i)
                        .caption(pen.palette())
                        .ifPresent(caption -> Scenery.caption(pen, maze, caption, arrangement.caption()));
                gc.setClipping(2, 4, body.width - 4, body.height - 6);
                scenery.paint(pen, maze, panels.get(i));
            }
        } finally {
            gc.setTransform(null);
            shift.dispose();
        }
    }

    private void pressed(Event event) {
        if (event.stateMask == SWT.MOD1) {
            Keys.arrow(event).ifPresent(side -> viewport.pan(-KEY_PAN * side.dx(), -KEY_PAN * side.dy()));
            canvas.redraw();
        } else if (event.character == '+' || event.character == '=' || event.character == '-') {
            zoom(event.character == '-' ? -1 : 1);
        } else if (event.character == '0') {
            fit();
        }
    }

    private void grabbed(Event event) {
        canvas.setFocus();
        grip = event.button == 2 || (event.button == 1 && !claim.test(event)) ? event : null;
    }

    private void dragged(Event event) {
        if (grip != null) {
            viewport.pan(event.x - grip.x, event.y - grip.y);
            grip = event;
            canvas.setCursor(canvas.getDisplay().getSystemCursor(SWT.CURSOR_SIZEALL));
            canvas.redraw();
        }
    }

    private void release() {
        grip = null;
        canvas.setCursor(null);
    }
}
