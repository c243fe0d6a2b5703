package org.clew.ui.maze.internal;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.ui.mazecanvas.MazeCanvas;
import org.clew.ui.mazecanvas.Pen;
import org.eclipse.swt.SWT;
import org.jspecify.annotations.Nullable;

/** Edits with the mouse: a click toggles a wall, a drag paints walls or carries the start or a goal. */
final class MouseTool {
    /** Smaller cells cannot be aimed at, so a drag only pans. */
    private static final int LEAST_POINTS = 8;

    private static final int GRIP_POINTS = 5;

    /** In cells: how finely a quick drag is followed. */
    private static final double STRIDE = 0.2;

    private final DraftCanvas view;
    private final MazeCanvas canvas;
    private @Nullable Gesture gesture;

    /** What a press has begun: each hears of a place in the maze. */
    private record Gesture(Consumer<Point> move, Consumer<Point> end) {}

    MouseTool(DraftCanvas view) {
        this.view = view;
        canvas = view.canvas();
    }

    void install() {
        canvas.offerPresses(event -> {
            Point place = canvas.place(event);
            gesture = places().flatMap(places -> begin(places, place)).orElse(null);
            view.finishCarving();
            return gesture != null;
        });
        canvas.control().addListener(SWT.MouseMove, event -> {
            if (gesture != null) {
                gesture.move.accept(canvas.place(event));
            } else if ((event.stateMask & SWT.BUTTON_MASK) == 0) {
                hover(canvas.place(event));
            }
        });
        canvas.control().addListener(SWT.MouseUp, event -> {
            if (gesture != null) {
                gesture.end.accept(canvas.place(event));
                gesture = null;
                view.mark(_ -> {});
            }
        });
        canvas.control().addListener(SWT.MouseExit, _ -> view.mark(_ -> {}));
    }

    private Optional<EditTargets> places() {
        return view.editable().map(EditTargets::new);
    }

    private Optional<Gesture> begin(EditTargets places, Point place) {
        return grip(places, place).map(mark -> carry(places, mark)).or(() -> {
            if (!places.hasCells()) {
                return Optional.of(draw(places, place));
            }
            return wall(places, place).map(first -> paint(places, first, place));
        });
    }

    private Optional<Point> grip(EditTargets places, Point place) {
        return Stream.concat(Stream.of(places.marks().start()), places.marks().goals().stream())
                .filter(mark ->
                        places.isOn(mark, place, GRIP_POINTS / canvas.viewport().scale()))
                .findFirst();
    }

    private Optional<Edit.Wall> wall(EditTargets places, Point place) {
        return places.wallNear(place).filter(_ -> canvas.viewport().unitPoints() >= LEAST_POINTS);
    }

    private void hover(Point place) {
        places().ifPresent(places -> {
            Optional<Point> mark = grip(places, place);
            Optional<Edit.Wall> wall = wall(places, place).filter(_ -> mark.isEmpty());
            view.mark(pen -> {
                mark.ifPresent(it -> ring(pen, it));
                wall.ifPresent(it -> highlight(pen, it));
            });
        });
    }

    private Gesture carry(EditTargets places, Point mark) {
        return new Gesture(
                to -> view.mark(pen -> {
                    pen.ink(pen.palette().accent(), 0.5).line(mark, places.snap(to), 1.5f);
                    ring(pen, places.snap(to));
                }),
                at -> {
                    Point to = places.snap(at);
                    if (!places.isOn(mark, to, 0)) {
                        view.attempt(
                                mark.equals(places.marks().start()) ? new Edit.Start(to) : places.moveGoal(mark, to));
                    }
                });
    }

    /** Every wall that the mouse passes becomes as the first one has. */
    private Gesture paint(EditTargets places, Edit.Wall first, Point origin) {
        view.attempt(first);
        view.mark(_ -> {});
        Set<Edit.Wall> done = new HashSet<>(Set.of(first));
        AtomicReference<Point> last = new AtomicReference<>(origin);
        Consumer<Point> move = to -> {
            Point from = last.getAndSet(to);
            int strides = (int) Math.ceil(from.distanceTo(to) / STRIDE);
            IntStream.rangeClosed(1, strides)
                    .mapToObj(i -> from.toward(to, (float) i / strides))
                    .filter(place -> !places.isAtPost(place))
                    .flatMap(place -> places.wallNear(place).stream())
                    .filter(wall -> wall.stands() == first.stands() && done.add(wall))
                    .forEach(view::extend);
        };
        return new Gesture(move, _ -> {});
    }

    /** Among segments a drag draws a wall, and a click on one takes it down. */
    private Gesture draw(EditTargets places, Point origin) {
        Function<Point, Edit.Wall> wallTo =
                end -> new Edit.Wall(new SegmentMaze.Wall(places.snap(origin), places.snap(end)), true);
        return new Gesture(to -> view.mark(pen -> highlight(pen, wallTo.apply(to))), at -> {
            if (places.isOn(origin, at, 0)) {
                places.wallNear(origin).ifPresent(view::attempt);
            } else {
                view.attempt(wallTo.apply(at));
            }
        });
    }

    private static void highlight(Pen pen, Edit.Wall wall) {
        pen.ink(wall.stands() ? pen.palette().accent() : pen.palette().bad(), 0.85)
                .line(wall.line().from(), wall.line().to(), pen.size(0.14, 3));
    }

    static void ring(Pen pen, Point place) {
        pen.ink(pen.palette().accent(), 1).ring(place, pen.size(0.39, 8), 2);
    }
}
