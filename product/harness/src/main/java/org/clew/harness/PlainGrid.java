package org.clew.harness;

import java.util.Arrays;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Size;

/**
 * The grid world, one attempt and one step at a time. It shares no code with the product, so it is the oracle of the
 * tests; and it looks up all that it can, so it is a fair simulator for the peers.
 */
public final class PlainGrid {
    private final CellMaze maze;
    private final boolean normalize;
    private final int[] next;

    /** The first five inputs for each cell and heading. */
    private final float[] sight;

    private final float[] visitInputs = new float[64];

    /** How an attempt ended. */
    public record Result(boolean solved, int steps, int closest, double score) {}

    public PlainGrid(CellMaze maze, boolean normalize) {
        this.maze = maze;
        this.normalize = normalize;
        Size size = maze.size();
        next = new int[4 * size.cells()];
        sight = new float[5 * next.length];
        for (int pose = 0; pose < next.length; pose++) {
            Heading side = Heading.ALL.get(pose % 4);
            next[pose] = maze.isOpen(pose / 4, side) ? size.neighbour(pose / 4, side) : -1;
        }
        double goalX = Arrays.stream(maze.goals()).map(size::x).average().orElseThrow();
        double goalY = Arrays.stream(maze.goals()).map(size::y).average().orElseThrow();
        for (int cell = 0; cell < size.cells(); cell++) {
            look(cell, StrictMath.atan2(goalX - size.x(cell), size.y(cell) - goalY) / Math.PI);
        }
        for (int count = 0; count < visitInputs.length; count++) {
            visitInputs[count] = (float) (1 - Math.pow(0.6, count));
        }
    }

    private void look(int cell, double halfTurns) {
        float half = normalize ? 1 : 180;
        float bearing = (float) (halfTurns * half);
        for (int heading = 0; heading < 4; heading++) {
            float angle = bearing - heading * half / 2;
            sight[5 * (4 * cell + heading)] = angle > -half ? angle : bearing + (4 - heading) * half / 2;
            int free = 0;
            for (int at = next[4 * cell + heading]; at >= 0; at = next[4 * at + heading]) {
                free++;
            }
            for (int side = 0; side < 4; side++) {
                sight[5 * (4 * cell + (heading - side & 3)) + 1 + side] = normalize ? 1 - Math.scalb(1f, -free) : free;
            }
        }
    }

    /** Listing 2.2 of Němeček 2021. */
    public Result attempt(Chooser chooser, int maxSteps) {
        chooser.forget();
        int[] visits = new int[maze.size().cells()];
        int cell = maze.start();
        visits[cell] = 1;
        int heading = 0;
        int closest = maze.distance(cell);
        int closestAt = 0;
        int idle = 0;
        for (int step = 0; step < maxSteps; step++) {
            sense(chooser.inputs(), cell, heading, visits);
            int action = chooser.decide();
            idle++;
            if (action < 2) {
                heading = heading + (action == 0 ? 1 : 3) & 3;
            } else if (next[4 * cell + heading] >= 0) {
                cell = next[4 * cell + heading];
                visits[cell]++;
                idle = 0;
                if (maze.distance(cell) < closest) {
                    closest = maze.distance(cell);
                    closestAt = step;
                }
            }
            if (closest == 0 || idle == 5) {
                return new Result(
                        closest == 0,
                        step + 1,
                        closest,
                        closest + closestAt / (double) (closest == 0 ? maxSteps : step + 1));
            }
        }
        return new Result(false, maxSteps, closest, closest + closestAt / (double) maxSteps);
    }

    private void sense(float[] inputs, int cell, int heading, int[] visits) {
        System.arraycopy(sight, 5 * (4 * cell + heading), inputs, 0, 5);
        for (int side = 0; side < inputs.length - 5; side++) {
            int neighbour = next[4 * cell + (heading + side & 3)];
            if (normalize) {
                inputs[5 + side] = neighbour < 0 ? 1 : visitInputs[Math.min(visits[neighbour], visitInputs.length - 1)];
            } else {
                inputs[5 + side] = neighbour < 0 ? -1 : visits[neighbour];
            }
        }
    }
}
