package org.clew.ui.maze.internal;

import java.util.List;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.ui.widgets.Keys;
import org.clew.ui.widgets.Popup;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** Edits at a cursor, which the arrow keys move and a right click sets. */
final class KeyTool {
    private final DraftCanvas view;
    private @Nullable Point cursor;

    KeyTool(DraftCanvas view) {
        this.view = view;
    }

    void install() {
        Control control = view.canvas().control();
        control.addListener(
                SWT.KeyDown,
                event -> view.editable()
                        .map(EditTargets::new)
                        .ifPresentOrElse(places -> pressed(places, event), view::finishCarving));
        control.addListener(
                SWT.MenuDetect,
                event -> view.editable().map(EditTargets::new).ifPresent(places -> {
                    if (event.detail == SWT.MENU_MOUSE) {
                        var local = control.toControl(event.x, event.y);
                        cursor = places.snap(view.canvas().place(local.x, local.y));
                    }
                }));
    }

    void addTo(Popup menu) {
        view.editable().map(EditTargets::new).ifPresent(places -> {
            Point at = cursor(places);
            menu.item("Put the Start Here\tS", () -> view.attempt(new Edit.Start(at)));
            menu.item("Put the Goal Here\tG", () -> view.attempt(new Edit.Goals(List.of(at))));
            if (places.hasCells()) {
                String verb = places.marks().goals().contains(at) ? "Remove This Goal" : "Add Another Goal Here";
                menu.item(verb + "\tShift+G", () -> view.attempt(places.toggleGoal(at)));
            }
            menu.separator();
        });
    }

    private Point cursor(EditTargets places) {
        return cursor != null && places.marks().bounds().contains(cursor.x(), cursor.y())
                ? cursor
                : places.marks().start();
    }

    private void pressed(EditTargets places, Event event) {
        boolean shift = event.stateMask == SWT.SHIFT;
        if (event.stateMask != 0 && !shift) {
            return;
        }
        Point at = cursor(places);
        Keys.arrow(event).ifPresent(side -> arrow(places, at, side, shift));
        switch (event.keyCode) {
            case 's' -> view.attempt(new Edit.Start(at));
            case 'g' -> view.attempt(shift ? places.toggleGoal(at) : new Edit.Goals(List.of(at)));
            case 'p' -> view.showShortest(!view.showsShortest());
            case SWT.DEL -> places.wallNear(at).ifPresent(view::attempt);
            default -> {}
        }
    }

    /** With Shift, toggles the wall on that side of a cell, or draws a segment along the way. */
    private void arrow(EditTargets places, Point at, Heading side, boolean shift) {
        float unit = places.marks().unit();
        Point beyond = new Point(at.x() + unit * side.dx(), at.y() + unit * side.dy());
        Point next = places.marks().bounds().contains(beyond.x(), beyond.y()) ? places.snap(beyond) : at;
        if (shift && places.hasCells()) {
            places.wallNear(at.toward(beyond, 0.5f)).ifPresent(view::attempt);
            next = at;
        } else if (shift && !next.equals(at)) {
            view.attempt(new Edit.Wall(new SegmentMaze.Wall(at, next), true));
        }
        Point shown = next;
        cursor = shown;
        view.canvas().viewport().reveal(shown);
        view.mark(pen -> MouseTool.ring(pen, shown));
    }
}
