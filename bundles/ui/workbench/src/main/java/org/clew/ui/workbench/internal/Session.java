package org.clew.ui.workbench.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.clew.ui.view.Problem;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;

/** The parts of one open window. */
final class Session {
    /** The source of problems that belong to no view. */
    static final String WORKBENCH = "Workbench";

    private static final int PROBLEMS_KEPT = 200;

    private final Display display;
    private final Dock dock;
    private final Theme theme;
    private final Menus menus;
    private final StatusLine statusLine;
    private final Views views;
    private final SharedSelection selection = new SharedSelection();
    private final List<BooleanSupplier> exitGuards = new ArrayList<>();

    Session(Display display, MApplication model, Dock dock) {
        this.display = display;
        this.dock = dock;
        theme = new Theme(display, model.getPersistedState());
        menus = new Menus(display);
        statusLine = new StatusLine(theme);
        views = new Views(dock, menus);
    }

    Display display() {
        return display;
    }

    Dock dock() {
        return dock;
    }

    Theme theme() {
        return theme;
    }

    Menus menus() {
        return menus;
    }

    StatusLine statusLine() {
        return statusLine;
    }

    Views views() {
        return views;
    }

    SharedSelection selection() {
        return selection;
    }

    List<BooleanSupplier> exitGuards() {
        return exitGuards;
    }

    boolean mayExit() {
        return views.mayCloseAll() && List.copyOf(exitGuards).stream().allMatch(BooleanSupplier::getAsBoolean);
    }

    /** From any thread. */
    void later(Runnable task) {
        try {
            display.asyncExec(task);
        } catch (SWTException e) {
            // Background work may end after the window has closed.
            if (e.code != SWT.ERROR_DEVICE_DISPOSED) {
                throw e;
            }
        }
    }

    /** From any thread. A problem that recurs, as one in a paint listener does, is listed once. */
    void report(Problem problem) {
        later(() -> {
            List<Problem> earlier =
                    selection.get(Problem.Log.class).map(Problem.Log::problems).orElse(List.of());
            statusLine.showProblem(problem);
            if (!earlier.contains(problem)) {
                selection.select(
                        new Problem.Log(Stream.concat(Stream.of(problem), earlier.stream())
                                .limit(PROBLEMS_KEPT)
                                .toList()),
                        null);
            }
        });
    }

    /** Runs code of a view or contribution, which may throw anything, and may have lost its bundle. */
    boolean guarded(String source, Runnable task) {
        try {
            task.run();
            return true;
        } catch (RuntimeException | LinkageError e) {
            report(Problem.of(source, e));
            return false;
        }
    }
}
