package org.clew.plugins.grid;

import java.util.List;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Point;
import org.clew.api.world.Frame;
import org.clew.kernels.Lanes;

/** Records the agent in the first lane. */
record Frames(CellMaze maze, Crowd crowd) {

    Frame deciding() {
        return frame(Lanes.firstLane(crowd.inputs, Crowd.LANES), Lanes.firstLane(crowd.outputs, Crowd.LANES));
    }

    Frame last() {
        return frame(new float[0], new float[0]);
    }

    private Frame frame(float[] inputs, float[] outputs) {
        Heading heading = crowd.heading(0);
        List<Point> rays = List.of(wall(heading), wall(heading.turn(1)), wall(heading.turn(2)), wall(heading.turn(3)));
        return new Frame(crowd.position(0), 90f * (heading.ordinal() - 1), rays, inputs, outputs, advice(heading));
    }

    private Point wall(Heading side) {
        float reach = 0.5f;
        for (int cell = crowd.cell(0);
                maze.isOpen(cell, side);
                cell += maze.size().stride(side)) {
            reach++;
        }
        Point from = crowd.position(0);
        return new Point(from.x() + reach * side.dx(), from.y() + reach * side.dy());
    }

    /** To turn back, the guide turns right (Němeček 2021, section 2.5.1). */
    private int advice(Heading heading) {
        return maze.wayToGoal(crowd.cell(0), heading)
                .map(way -> way == heading
                        ? GridWorld.FORWARD
                        : way == heading.turn(-1) ? GridWorld.TURN_LEFT : GridWorld.TURN_RIGHT)
                .orElse(-1);
    }
}
