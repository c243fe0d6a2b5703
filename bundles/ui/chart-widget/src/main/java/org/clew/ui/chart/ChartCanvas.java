package org.clew.ui.chart;

import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.charts.Theme;
import org.clew.ui.chart.internal.ChartExport;
import org.clew.ui.chart.internal.Drawing;
import org.clew.ui.chart.internal.Zoom;
import org.clew.ui.view.Command;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Palette;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Shapes;
import org.clew.ui.widgets.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/**
 * Shows a figure just as reports draw it. It is drawn off the UI thread. The wheel, a dragged box or + and - zoom in
 * on curves, a double click or 0 goes back, and the value nearest the pointer is shown.
 */
public final class ChartCanvas {
    private static final AtomicInteger INSTANCES = new AtomicInteger();
    private static final int LEAST_SIZE = 60;
    private static final int LEAST_DRAG = 8;
    private static final double ZOOM_STEP = 0.8;

    private final Site site;
    private final Canvas canvas;
    private final String job = "Drawing chart " + INSTANCES.incrementAndGet();
    private Optional<Figure> figure = Optional.empty();
    private Optional<Zoom> zoom = Optional.empty();
    private String message = "";
    private @Nullable Drawing drawing;
    private @Nullable Image image;
    private Optional<Drawing.Tip> tip = Optional.empty();
    private @Nullable Point anchor;
    private Optional<Rectangle> box = Optional.empty();

    public ChartCanvas(Composite parent, Site site) {
        this.site = site;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        Texts.describe(canvas, this::describe);
        canvas.addPaintListener(event -> paint(event.gc));
        canvas.addListener(SWT.Resize, _ -> render());
        canvas.addListener(SWT.ZoomChanged, _ -> render());
        canvas.addListener(SWT.Dispose, _ -> present(null));
        canvas.addListener(SWT.MouseDown, event -> anchor = event.button == 1 ? new Point(event.x, event.y) : null);
        canvas.addListener(SWT.MouseMove, this::moved);
        canvas.addListener(SWT.MouseUp, _ -> released());
        canvas.addListener(SWT.MouseExit, _ -> showTip(Optional.empty()));
        canvas.addListener(SWT.MouseDoubleClick, _ -> resetZoom());
        canvas.addListener(
                SWT.MouseVerticalWheel,
                event -> zoomAbout(event.x, event.y, event.count > 0 ? ZOOM_STEP : 1 / ZOOM_STEP));
        canvas.addListener(SWT.Traverse, event -> event.doit = true);
        canvas.addListener(SWT.KeyDown, this::key);
        site.onPalette(this::render);
    }

    public Control control() {
        return canvas;
    }

    /** Keeps the zoom if this is the same chart with newer data. */
    public void show(Figure shown) {
        if (figure.filter(old -> old.caption().name().equals(shown.caption().name()))
                .isEmpty()) {
            zoom = Optional.empty();
        }
        if (!figure.equals(Optional.of(shown))) {
            figure = Optional.of(shown);
            render();
        }
    }

    /** Shows a line of text in place of a chart. */
    public void showMessage(String text) {
        message = text;
        figure = Optional.empty();
        present(null);
        canvas.redraw();
    }

    public void resetZoom() {
        if (zoom.isPresent()) {
            zoom = Optional.empty();
            render();
        }
    }

    /** Puts the chart on the clipboard as a picture: light, as zoomed, and fit to print. */
    public void copy() {
        figure.ifPresent(shown -> new ChartExport(site, shown, zoom).copy(canvas.getDisplay()));
    }

    /** Asks for a file, and writes the chart as SVG or PNG, or its numbers as CSV. */
    public void export() {
        figure.ifPresent(shown -> new ChartExport(site, shown, zoom).save(canvas.getShell()));
    }

    /** Adds buttons for the three methods above to the view's toolbar, and handles Copy. */
    public void addActions() {
        site.action("Show the whole chart", Icon.ZOOM_FIT, this::resetZoom);
        site.action("Copy the chart", Icon.COPY, this::copy);
        site.action("Export the chart as SVG, PNG or CSV", Icon.EXPORT, this::export);
        site.handle(Command.COPY, this::copy);
    }

    private void render() {
        if (canvas.isDisposed() || figure.isEmpty() || Math.min(canvas.getSize().x, canvas.getSize().y) < LEAST_SIZE) {
            return;
        }
        Drawing.Order order = new Drawing.Order(
                figure.get(),
                zoom,
                Theme.of(site.palette().dark()),
                canvas.getSize(),
                canvas.getShell().getZoom());
        site.background(job, () -> Drawing.of(order), drawn -> {
            if (!canvas.isDisposed() && figure.isPresent()) {
                present(drawn);
                canvas.redraw();
            }
        });
    }

    private void present(@Nullable Drawing drawn) {
        if (image != null) {
            image.dispose();
        }
        drawing = drawn;
        image = drawn == null ? null : new Image(canvas.getDisplay(), (ImageDataProvider) drawn::pixels);
        tip = drawn == null ? Optional.empty() : tip.flatMap(old -> drawn.tipNear(old.x(), old.y()));
    }

    private void moved(Event event) {
        if (anchor != null && (event.stateMask & SWT.BUTTON1) != 0 && drawing != null && drawing.canZoom()) {
            box = Optional.of(new Rectangle(
                    Math.min(anchor.x, event.x),
                    Math.min(anchor.y, event.y),
                    Math.abs(anchor.x - event.x),
                    Math.abs(anchor.y - event.y)));
            canvas.redraw();
        } else if (drawing != null) {
            showTip(drawing.tipNear(event.x, event.y));
        }
    }

    private void released() {
        box.filter(dragged -> dragged.width > LEAST_DRAG && dragged.height > LEAST_DRAG)
                .ifPresent(
                        dragged -> zoomTo(new Rectangle2D.Double(dragged.x, dragged.y, dragged.width, dragged.height)));
        box = Optional.empty();
        anchor = null;
        canvas.redraw();
    }

    private void key(Event event) {
        Point size = canvas.getSize();
        switch (event.character) {
            case '+', '=' -> zoomAbout(size.x / 2, size.y / 2, ZOOM_STEP);
            case '-' -> zoomAbout(size.x / 2, size.y / 2, 1 / ZOOM_STEP);
            case '0' -> resetZoom();
            default -> {}
        }
    }

    private void zoomAbout(int x, int y, double factor) {
        if (drawing != null) {
            Rectangle2D plot = drawing.plotArea();
            zoomTo(new Rectangle2D.Double(
                    x - (x - plot.getX()) * factor,
                    y - (y - plot.getY()) * factor,
                    plot.getWidth() * factor,
                    plot.getHeight() * factor));
        }
    }

    private void zoomTo(Rectangle2D area) {
        if (drawing != null && drawing.canZoom()) {
            zoom = Optional.of(drawing.zoomTo(area));
            render();
        }
    }

    private void showTip(Optional<Drawing.Tip> next) {
        if (!next.equals(tip)) {
            tip = next;
            canvas.redraw();
        }
    }

    private String describe() {
        return drawing == null
                ? message
                : drawing.description() + tip.map(shown -> "\n" + shown.text()).orElse("");
    }

    private void paint(GC gc) {
        Palette palette = site.palette();
        Point size = canvas.getSize();
        if (image == null) {
            Shapes.message(gc, size, message, palette);
            return;
        }
        gc.drawImage(image, 0, 0);
        gc.setAntialias(SWT.ON);
        box.ifPresentOrElse(
                dragged -> {
                    gc.setForeground(palette.accent());
                    gc.drawRectangle(dragged);
                    gc.setBackground(palette.accent());
                    gc.setAlpha(36);
                    gc.fillRectangle(dragged);
                },
                () -> tip.ifPresent(
                        shown -> Shapes.callout(gc, size, new Point(shown.x(), shown.y()), shown.text(), palette)));
    }
}
