package org.clew.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.clew.api.maze.Heading;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;

/** The keyboard, for controls that paint themselves. */
public final class Keys {
    private static final List<Integer> ARROWS = List.of(SWT.ARROW_UP, SWT.ARROW_RIGHT, SWT.ARROW_DOWN, SWT.ARROW_LEFT);

    private Keys() {}

    /** Hears every key but Tab, which a canvas that listens would otherwise swallow. */
    public static void listen(Canvas canvas, Consumer<Event> listener) {
        canvas.addListener(SWT.KeyDown, listener::accept);
        canvas.addListener(
                SWT.Traverse,
                event -> event.doit =
                        event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
    }

    /** The side that an arrow key points to. */
    public static Optional<Heading> arrow(Event event) {
        return Optional.of(ARROWS.indexOf(event.keyCode))
                .filter(index -> index >= 0)
                .map(Heading.ALL::get);
    }
}
