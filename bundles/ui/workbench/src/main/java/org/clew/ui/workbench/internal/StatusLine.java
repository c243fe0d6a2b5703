package org.clew.ui.workbench.internal;

import jakarta.inject.Inject;
import org.clew.engine.analysis.Words;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Palette;
import org.clew.ui.view.Problem;
import org.clew.ui.widgets.Shapes;
import org.clew.ui.widgets.Texts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/** The bottom of the window: the latest message, lasting work, and the number of problems. */
final class StatusLine {
    private static final int BAR = 110;
    private static final int MARGIN = 10;
    private static final int MESSAGE_MILLISECONDS = 20_000;

    /** Puts the status line in e4's trim. */
    public static final class Trim {
        @Inject
        Trim(Composite parent, Session session) {
            session.statusLine().create(parent, session);
        }
    }

    private final Theme theme;
    private final Runnable expiry = this::expire;
    private @Nullable Canvas canvas;
    private String message = "";
    private boolean isProblem;
    private String activity = "";
    private double done;
    private int problems;

    StatusLine(Theme theme) {
        this.theme = theme;
    }

    void show(String text) {
        message = text.lines().findFirst().orElse("");
        isProblem = false;
        Display.getCurrent().timerExec(MESSAGE_MILLISECONDS, expiry);
        redraw();
    }

    void showProblem(Problem problem) {
        show(problem.source() + ": " + problem.message());
        isProblem = true;
    }

    void showActivity(String text, double share) {
        activity = text;
        done = share;
        redraw();
    }

    private void expire() {
        message = "";
        redraw();
    }

    private void redraw() {
        if (canvas != null && !canvas.isDisposed()) {
            canvas.redraw();
        }
    }

    private void create(Composite parent, Session session) {
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(row);
        Canvas line = new Canvas(row, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 26).applyTo(line);
        Texts.describe(line, () -> String.join("\n", message, activity, count()).strip());
        line.addPaintListener(event -> paint(event.gc, line.getSize()));
        line.addListener(SWT.MouseUp, _ -> {
            if (problems > 0) {
                session.views().reveal("problems");
            }
        });
        session.selection().listen(() -> {
            int now = session.selection()
                    .get(Problem.Log.class)
                    .map(log -> log.problems().size())
                    .orElse(0);
            if (now != problems && !line.isDisposed()) {
                problems = now;
                line.setCursor(now == 0 ? null : line.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
                if (now == 0 && isProblem) {
                    show("");
                }
                redraw();
            }
        });
        canvas = line;
    }

    private String count() {
        return problems == 0 ? "" : Words.count(problems, "problem");
    }

    private void paint(GC gc, Point size) {
        Palette palette = theme.palette();
        int top = (size.y - gc.getFontMetrics().getHeight()) / 2;
        int right = size.x - MARGIN;
        if (problems > 0) {
            right -= gc.stringExtent(count()).x;
            gc.setForeground(palette.bad());
            gc.drawString(count(), right, top, true);
            gc.drawImage(Icon.ERROR.image(), right - 20, size.y / 2 - 8);
            right -= 20 + 2 * MARGIN;
        }
        if (!activity.isEmpty()) {
            right -= BAR;
            Shapes.progress(gc, new Rectangle(right, size.y / 2 - 3, BAR, 6), done, palette.accent(), palette);
            right -= gc.stringExtent(activity).x + MARGIN;
            gc.setForeground(palette.foreground());
            gc.drawString(activity, right, top, true);
            right -= 2 * MARGIN;
        }
        gc.setForeground(isProblem ? palette.bad() : palette.muted());
        gc.drawString(Texts.fit(gc, message, right - MARGIN), MARGIN, top, true);
    }
}
