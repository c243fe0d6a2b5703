package org.clew.engine.replay;

import java.util.List;
import java.util.Optional;
import org.clew.api.maze.Point;
import org.clew.api.world.Controller;
import org.clew.api.world.Frame;
import org.clew.api.world.Outcome;
import org.clew.engine.pictures.Landmarks;

/**
 * An attempt, ready to be drawn at any step.
 *
 * @param outcome empty while a driver is still at it
 */
public record Recording(
        String name,
        Controller<?> controller,
        List<Frame> frames,
        Optional<Outcome> outcome,
        Trail trail,
        Visits visits)
        implements Lane {

    static Recording of(
            String name, Controller<?> controller, List<Frame> frames, Optional<Outcome> outcome, Landmarks marks) {
        List<Point> places = frames.stream().map(Frame::position).toList();
        return new Recording(
                name,
                controller,
                frames,
                outcome,
                Trail.through(places, marks.unit()),
                Visits.to(places, marks.unit()));
    }

    /** The index of the last frame. */
    public int steps() {
        return frames.size() - 1;
    }

    /** The frame at a step, or the last one if the attempt had ended by then. */
    public Frame frame(int step) {
        return frames.get(Math.min(step, steps()));
    }
}
