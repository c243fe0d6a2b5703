package org.clew.ui.replay.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import org.clew.api.maze.Point;
import org.clew.api.world.Frame;
import org.clew.engine.analysis.Words;
import org.clew.engine.replay.Lane;
import org.clew.engine.replay.Race;
import org.clew.engine.replay.Recording;
import org.clew.engine.replay.Square;
import org.clew.engine.replay.Visits;
import org.clew.ui.mazecanvas.Panel;
import org.clew.ui.mazecanvas.Pen;
import org.clew.ui.view.Palette;
import org.eclipse.swt.graphics.Color;

/**
 * Draws one agent at the present time.
 *
 * @param index picks the colour
 * @param time in steps; between two, the agent glides
 */
record LanePanel(Race race, Lane lane, int index, DoubleSupplier time, Predicate<Overlay> shows) implements Panel {
    /** Far from the start's green, the goal's orange and the shortest path's yellow. */
    private static final List<Integer> COLOURS = List.of(0x2f7de1, 0xc64fb0, 0x14a3b8, 0x8a63e8, 0xe0526b, 0x7c8a3a);

    private static final int LEAST_HEAT_POINTS = 4;

    @Override
    public Optional<Caption> caption(Palette palette) {
        Color verdict = lane instanceof Recording recording
                ? recording
                        .outcome()
                        .map(outcome -> outcome.solved() ? palette.good() : palette.bad())
                        .orElse(palette.muted())
                : palette.warning();
        return Optional.of(new Caption(lane.name(), colour(), verdict(), verdict));
    }

    /** How the attempt ends, in a few words. */
    String verdict() {
        if (!(lane instanceof Recording recording)) {
            return "cannot run";
        }
        return recording
                .outcome()
                .map(outcome ->
                        (outcome.solved() ? "solved in " : "failed after ") + Words.count(outcome.steps(), "step"))
                .orElse(Words.count(recording.steps(), "step"));
    }

    @Override
    public void beneath(Pen pen) {
        if (shows.test(Overlay.HEAT) && lane instanceof Recording recording) {
            heat(pen, recording.visits());
        }
        if (shows.test(Overlay.SHORTEST)) {
            pen.band(race.shortest());
        }
    }

    @Override
    public void above(Pen pen) {
        if (!(lane instanceof Recording recording)) {
            return;
        }
        Frame frame = recording.frame(step());
        Frame next = recording.frame(step() + 1);
        Point place = place(recording);
        double heading = frame.heading() + fraction() * Math.IEEEremainder(next.heading() - frame.heading(), 360);
        boolean walks = recording.controller().agent().signals().discrete();
        if (shows.test(Overlay.TRAIL)) {
            float width = pen.size(walks ? 0.1 : 0.05, 1.5);
            pen.ink(colour(), 1).trail(recording.trail(), step(), width);
            pen.line(frame.position(), place, width);
        }
        if (shows.test(Overlay.RAYS)) {
            for (Point end : frame.rays()) {
                pen.ink(pen.palette().bad(), 0.55).line(walks ? frame.position() : place, end, 1);
                pen.ink(pen.palette().bad(), 1).disc(end, pen.size(0.05, 1.5));
            }
        }
        float radius = pen.size(walks || race.marks().unit() != 1 ? 0.32 : 0.2, 5.5);
        pen.ink(pen.palette().background(), 1).disc(place, radius + 1.2f);
        pen.ink(colour(), 1).disc(place, radius);
        pen.ink(Palette.rgb(0xffffff), 1).arrow(place, radius * 0.68f, heading);
    }

    /** Where the agent is now. */
    Point place(Recording recording) {
        return recording
                .frame(step())
                .position()
                .toward(recording.frame(step() + 1).position(), fraction());
    }

    /** Opacity grows with the logarithm of the count, since one stuck corner may hold most of the steps. */
    private void heat(Pen pen, Visits visits) {
        float side = pen.viewport().unitPoints();
        if (side < LEAST_HEAT_POINTS) {
            return;
        }
        float unit = race.marks().unit();
        int[] counts = visits.until(step());
        for (int i = 0; i < counts.length && counts[i] > 0; i++) {
            Square square = visits.squares().get(i);
            Point centre = new Point((square.x() + 0.5f) * unit, (square.y() + 0.5f) * unit);
            if (pen.viewport().sees(centre, centre)) {
                pen.ink(colour(), 0.08 + 0.47 * Math.log(counts[i]) / Math.log(Math.max(8, visits.most())))
                        .square(centre, side);
            }
        }
    }

    private Color colour() {
        return Palette.rgb(COLOURS.get(index % COLOURS.size()));
    }

    private int step() {
        return (int) time.getAsDouble();
    }

    private float fraction() {
        return (float) (time.getAsDouble() % 1);
    }
}
