package org.clew.harness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Size;
import org.clew.api.world.Brain;

/**
 * The paper's robot, one attempt at a time, with every ray tested against every merged wall. It shares no code with the
 * product, so it is the oracle of the tests and the yardstick of the benchmark.
 */
public final class PlainRobot {
    private static final float CELL = 20;
    private static final float RANGE = 100;
    private static final float RADIUS = 0.5f;
    private static final float GOAL_RADIUS = 5;
    private static final float DIAGONAL = 0.70710677f;
    private static final float[] RAY_COS = {0, DIAGONAL, 1, DIAGONAL, 0, -1};
    private static final float[] RAY_SIN = {-1, -DIAGONAL, 0, DIAGONAL, 1, 0};

    private final CellMaze maze;
    /** For each wall, where it starts and how far it runs in x and y. */
    private final float[] walls;

    public PlainRobot(CellMaze maze) {
        this.maze = maze;
        List<Float> found = new ArrayList<>();
        merge(Heading.UP, Heading.RIGHT, found);
        merge(Heading.LEFT, Heading.DOWN, found);
        walls = new float[found.size()];
        for (int i = 0; i < walls.length; i++) {
            walls[i] = found.get(i) * CELL;
        }
    }

    /** The steps that an attempt takes. */
    public int attempt(Brain brain, int maxSteps) {
        Size size = maze.size();
        float x = (size.x(maze.start()) + 0.5f) * CELL;
        float y = (size.y(maze.start()) + 0.5f) * CELL;
        float goalX = (size.x(maze.goals()[0]) + 0.5f) * CELL;
        float goalY = (size.y(maze.goals()[0]) + 0.5f) * CELL;
        float heading = 0;
        float[] inputs = new float[10];
        float[] outputs = new float[2];
        for (int step = 1; step <= maxSteps; step++) {
            float cos = (float) Math.cos(Math.toRadians(heading));
            float sin = (float) Math.sin(Math.toRadians(heading));
            for (int ray = 0; ray < RAY_COS.length; ray++) {
                inputs[ray] =
                        cast(x, y, cos * RAY_COS[ray] - sin * RAY_SIN[ray], sin * RAY_COS[ray] + cos * RAY_SIN[ray])
                                / RANGE;
            }
            float ahead = (goalX - x) * cos + (goalY - y) * sin;
            float right = (goalY - y) * cos - (goalX - x) * sin;
            Arrays.fill(inputs, 6, 10, 0);
            inputs[
                    right >= -ahead && right < ahead
                            ? 6
                            : right >= ahead && right > -ahead ? 7 : right > ahead ? 8 : 9] = 1;
            brain.act(inputs, outputs);
            float newX = x + outputs[0] * 0.5f * cos;
            float newY = y + outputs[0] * 0.5f * sin;
            if (isClear(newX, newY)) {
                x = newX;
                y = newY;
            }
            heading += (outputs[1] - 0.5f) * 10;
            heading += heading > 180 ? -360 : heading < -180 ? 360 : 0;
            if ((goalX - x) * (goalX - x) + (goalY - y) * (goalY - y) < GOAL_RADIUS * GOAL_RADIUS) {
                return step;
            }
        }
        return maxSteps;
    }

    private float cast(float x, float y, float dx, float dy) {
        float nearest = RANGE;
        for (int at = 0; at < walls.length; at += 4) {
            float ax = walls[at] - x;
            float ay = walls[at + 1] - y;
            float crossing = dx * walls[at + 3] - dy * walls[at + 2];
            float share = (ax * dy - ay * dx) / crossing;
            if (share >= 0 && share <= 1) {
                float distance = (ax * walls[at + 3] - ay * walls[at + 2]) / crossing;
                if (distance >= 0 && distance < nearest) {
                    nearest = distance;
                }
            }
        }
        return nearest;
    }

    private boolean isClear(float x, float y) {
        for (int at = 0; at < walls.length; at += 4) {
            float px = x - walls[at];
            float py = y - walls[at + 1];
            float ex = walls[at + 2];
            float ey = walls[at + 3];
            float along = (px * ex + py * ey) / (ex * ex + ey * ey);
            along = along < 0 ? 0 : along > 1 ? 1 : along;
            if ((px - along * ex) * (px - along * ex) + (py - along * ey) * (py - along * ey) < RADIUS * RADIUS) {
                return false;
            }
        }
        return true;
    }

    /** Joins the walls on one side of the cells into runs along each line of posts. */
    private void merge(Heading side, Heading along, List<Float> found) {
        Size size = maze.size();
        for (int y = 0; y <= size.height(); y++) {
            for (int x = 0; x <= size.width(); x++) {
                int run = 0;
                while (isWall(x + run * along.dx(), y + run * along.dy(), side)) {
                    run++;
                }
                if (run > 0 && !isWall(x - along.dx(), y - along.dy(), side)) {
                    found.addAll(List.of((float) x, (float) y, (float) run * along.dx(), (float) run * along.dy()));
                }
            }
        }
    }

    private boolean isWall(int x, int y, Heading side) {
        return isInside(x, y) ? !maze.isOpen(maze.size().cell(x, y), side) : isInside(x + side.dx(), y + side.dy());
    }

    private boolean isInside(int x, int y) {
        return x >= 0 && y >= 0 && x < maze.size().width() && y < maze.size().height();
    }
}
