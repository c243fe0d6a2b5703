package org.clew.ui.maze.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.engine.pictures.Landmarks;

/** What lies at a place of a maze, and the edits that belong to it. */
record EditTargets(Landmarks marks) {
    /** In cells. The middle of a cell is left for panning. */
    private static final double REACH = 0.3;

    boolean hasCells() {
        return marks.maze() instanceof CellMaze;
    }

    /** The centre of the nearest cell; among segments, the nearest point of a lattice much finer than the maze. */
    Point snap(Point place) {
        if (marks.maze() instanceof CellMaze cells) {
            return Landmarks.centre(cells.size(), Edits.cell(cells.size(), place));
        }
        double grain = Math.pow(10, Math.floor(Math.log10(marks.unit() / 2)));
        return new Point(
                (float) (Math.rint(place.x() / grain) * grain), (float) (Math.rint(place.y() / grain) * grain));
    }

    /** The edit that toggles the wall, or the gap between two cells, near a place. */
    Optional<Edit.Wall> wallNear(Point place) {
        if (marks.maze() instanceof SegmentMaze segments) {
            return segments.walls().stream()
                    .min(Comparator.comparingDouble(wall -> place.distanceTo(wall.nearestTo(place))))
                    .filter(wall -> place.distanceTo(wall.nearestTo(place)) < marks.unit() / 2)
                    .map(wall -> new Edit.Wall(wall, false));
        }
        double offX = offLine(place.x());
        double offY = offLine(place.y());
        float x = (float) (offX < offY ? Math.rint(place.x()) : Math.floor(place.x()));
        float y = (float) (offX < offY ? Math.floor(place.y()) : Math.rint(place.y()));
        SegmentMaze.Wall line =
                new SegmentMaze.Wall(new Point(x, y), offX < offY ? new Point(x, y + 1) : new Point(x + 1, y));
        CellMaze cells = (CellMaze) marks.maze();
        return Math.min(offX, offY) < REACH && Edits.isInner(cells.size(), line)
                ? Optional.of(
                        new Edit.Wall(line, cells.isOpen(Edits.cell(cells.size(), line.from()), Edits.side(line))))
                : Optional.empty();
    }

    /** Near a corner of cells it is not clear which of four walls is meant. */
    boolean isAtPost(Point place) {
        return Math.max(offLine(place.x()), offLine(place.y())) < REACH;
    }

    boolean isOn(Point mark, Point place, double leastReach) {
        return mark.distanceTo(place) <= Math.max(leastReach, marks.unit() * REACH);
    }

    /** The goals with one of them moved. */
    Edit moveGoal(Point from, Point to) {
        return new Edit.Goals(marks.goals().stream()
                .map(goal -> goal.equals(from) ? to : goal)
                .toList());
    }

    /** The goals with one more, or one fewer if it is one already. */
    Edit toggleGoal(Point place) {
        List<Point> goals = new ArrayList<>(marks.goals());
        if (!goals.remove(place)) {
            goals.add(place);
        }
        return new Edit.Goals(goals);
    }

    /** Why an edit cannot be made, if it cannot. */
    Optional<String> objection(Edit edit) {
        return Optional.ofNullable(
                switch (edit) {
                    case Edit.Goals(List<Point> goals) when goals.isEmpty() -> "A maze needs a goal.";
                    case Edit.Goals(List<Point> goals)
                    when goals.contains(marks.start()) -> "A goal cannot lie on the start.";
                    case Edit.Start(Point start)
                    when marks.goals().contains(start) -> "The start cannot lie on a goal.";
                    default -> null;
                });
    }

    private static double offLine(float coordinate) {
        return Math.abs(coordinate - Math.rint(coordinate));
    }
}
