package org.clew.plugins.grid;

import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Point;
import org.clew.api.maze.Size;
import org.clew.api.world.Outcome;
import org.clew.api.world.Rules;

/** One attempt in progress: the part of it that changes only when the agent moves. */
final class Walk {
    private static final float[] NO_BEHAVIOUR = {};

    final Visits visits;
    final Chart chart;
    final int genome;
    final int maze;

    /** The clock's reading before the first action. */
    final int began;

    int cell;
    private int closest;
    private int closestAction;
    private int moves;

    Walk(Chart chart, int genome, int maze, int clock, Visits visits) {
        this.chart = chart;
        this.genome = genome;
        this.maze = maze;
        this.began = clock;
        this.visits = visits;
        cell = chart.maze().start();
        closest = chart.maze().distance(cell);
    }

    /** Steps forward, as the action that ends at this reading of the clock. */
    void move(int heading, int clock) {
        // Up, right, down and left are -width, 1, width and -1: reckoned without branches, which could not be
        // predicted.
        int sign = ((heading + 1) & 2) - 1;
        int width = chart.maze().size().width();
        cell += sign * (width - (heading & 1) * (width - 1));
        moves++;
        int distance = chart.maze().distance(cell);
        int closer = (distance - closest) >> 31;
        closestAction += closer & (clock - began - 1 - closestAction);
        closest += closer;
    }

    boolean isSolved() {
        return closest == 0;
    }

    Point position() {
        Size size = chart.maze().size();
        return new Point(size.x(cell) + 0.5f, size.y(cell) + 0.5f);
    }

    /** Scores the attempt as in section 2.4.3 of Němeček 2021. */
    Outcome end(int clock, Rules rules) {
        int steps = clock - began;
        float reached = measure(closest);
        double score = reached + closestAction / (double) (isSolved() ? rules.maxSteps() : steps);
        float[] behaviour =
                rules.behaviour() ? new float[] {position().x(), position().y()} : NO_BEHAVIOUR;
        return new Outcome(isSolved(), steps, reached, measure(chart.maze().distance(cell)), moves, score, behaviour);
    }

    private static float measure(int distance) {
        return distance == CellMaze.UNREACHABLE ? Float.POSITIVE_INFINITY : distance;
    }
}
