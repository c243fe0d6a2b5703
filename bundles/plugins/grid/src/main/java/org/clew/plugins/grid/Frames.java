package org.clew.plugins.grid;

import java.util.List;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Point;
import org.clew.api.world.Frame;

/** Records the agent in the first lane. */
final class Frames {
    private Frames() {}

    static Frame deciding(Walk walk, Crowd crowd) {
        return frame(walk, crowd, firstLane(crowd.inputs), firstLane(crowd.outputs));
    }

    static Frame last(Walk walk, Crowd crowd) {
        return frame(walk, crowd, new float[0], new float[0]);
    }

    private static Frame frame(Walk walk, Crowd crowd, float[] inputs, float[] outputs) {
        Heading heading = Heading.ALL.get((int) crowd.headings[0]);
        List<Point> rays = List.of(
                wall(walk, heading),
                wall(walk, heading.turn(1)),
                wall(walk, heading.turn(2)),
                wall(walk, heading.turn(3)));
        return new Frame(walk.position(), 90f * (heading.ordinal() - 1), rays, inputs, outputs, advice(walk, heading));
    }

    private static float[] firstLane(float[] rows) {
        float[] lane = new float[rows.length / Crowd.LANES];
        for (int row = 0; row < lane.length; row++) {
            lane[row] = rows[row * Crowd.LANES];
        }
        return lane;
    }

    private static Point wall(Walk walk, Heading side) {
        CellMaze maze = walk.chart.maze();
        float reach = 0.5f;
        for (int cell = walk.cell; maze.isOpen(cell, side); cell += maze.size().stride(side)) {
            reach++;
        }
        Point from = walk.position();
        return new Point(from.x() + reach * side.dx(), from.y() + reach * side.dy());
    }

    /** To turn back, the guide turns right (Němeček 2021, section 2.5.1). */
    private static int advice(Walk walk, Heading heading) {
        return walk.chart
                .maze()
                .wayToGoal(walk.cell, heading)
                .map(way -> way == heading
                        ? GridWorld.FORWARD
                        : way == heading.turn(-1) ? GridWorld.TURN_LEFT : GridWorld.TURN_RIGHT)
                .orElse(-1);
    }
}
