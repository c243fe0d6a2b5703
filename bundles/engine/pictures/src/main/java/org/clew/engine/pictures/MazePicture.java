package org.clew.engine.pictures;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.world.Frame;
import org.clew.api.world.Trace;

/**
 * A maze with its start as a green disc and its goals as orange squares. The colours are Okabe and Ito's, which
 * colour-blind readers can tell apart.
 */
public final class MazePicture {
    public static final int START = 0x009E73;
    public static final int GOAL = 0xD55E00;
    private static final int PATH = 0x0072B2;
    private static final int SHORTEST = 0xF7E8A0;
    private static final int USUAL_PIXELS = 32;
    private static final int LEAST_PIXELS = 3;
    private static final int USUAL_SIDE = 2000;

    private final Maze maze;
    private final WallPlan plan;
    private final List<Ink> beneath = new ArrayList<>();
    private final List<Ink> above = new ArrayList<>();

    public MazePicture(Maze maze) {
        this.maze = maze;
        this.plan = WallPlan.of(maze);
    }

    /** Adds an agent's path, with a dot where it ended. */
    public MazePicture withPath(Trace trace) {
        List<Point> places = trace.frames().stream().map(Frame::position).toList();
        beneath.add(new Ink("path", PATH, 0.12f * plan.marks().unit(), true).through(places));
        above.add(new Ink("end", PATH, 0.32f * plan.marks().unit(), true).dot(places.getLast()));
        return this;
    }

    /**
     * Adds a shortest path as a band, if there is one.
     *
     * @throws BadInputException if the maze has no cells
     */
    public MazePicture withShortestPath() {
        if (!(maze instanceof CellMaze)) {
            throw new BadInputException("only a maze of cells has a shortest path to draw: leave it out");
        }
        beneath.addFirst(new Ink("shortest-path", SHORTEST, 0.5f, true)
                .through(plan.marks().shortestPath()));
        return this;
    }

    /** The pixels for a cell that give a picture of a handy size. */
    public int usualCellPixels() {
        Rectangle2D bounds = bounds(inks());
        return Math.clamp(
                (long) (USUAL_SIDE * plan.marks().unit() / Math.max(bounds.getWidth(), bounds.getHeight())),
                LEAST_PIXELS,
                USUAL_PIXELS);
    }

    public byte[] svg(int cellPixels) {
        return sheet(cellPixels).svg();
    }

    /** Throws {@link BadInputException} if the image would be too large. */
    public byte[] png(int cellPixels) {
        return sheet(cellPixels).png();
    }

    private Sheet sheet(int cellPixels) {
        List<Ink> inks = inks();
        return new Sheet(inks, bounds(inks), cellPixels / (double) plan.marks().unit());
    }

    private List<Ink> inks() {
        Ink goals = new Ink("goals", GOAL, 0.55f * plan.marks().unit(), false);
        plan.marks().goals().forEach(goals::dot);
        Ink start = new Ink("start", START, 0.6f * plan.marks().unit(), true)
                .dot(plan.marks().start());
        return Stream.of(List.of(plan.solid()), beneath, List.of(plan.walls(), goals, start), above)
                .flatMap(List::stream)
                .filter(ink -> ink.lines().getCurrentPoint() != null)
                .toList();
    }

    private Rectangle2D bounds(List<Ink> inks) {
        Rectangle2D all = inks.stream()
                .map(ink -> ink.lines().getBounds2D())
                .reduce(Rectangle2D::createUnion)
                .orElseThrow();
        double margin = plan.marks().unit() / 2;
        return new Rectangle2D.Double(
                all.getX() - margin, all.getY() - margin, all.getWidth() + 2 * margin, all.getHeight() + 2 * margin);
    }
}
