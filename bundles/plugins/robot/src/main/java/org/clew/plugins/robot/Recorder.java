package org.clew.plugins.robot;

import static org.clew.plugins.robot.Fleet.LANES;

import java.util.ArrayList;
import java.util.List;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.world.Frame;
import org.clew.api.world.Trace;
import org.clew.kernels.Lanes;

/** Makes frames of the attempt in the first lane. */
final class Recorder {
    private static final float[] NONE = {};

    private final Sensors sensors;
    private final float scale;
    private final Terrain terrain;
    private final Fleet fleet;
    private final List<Turn> turns;
    private final List<Frame> frames = new ArrayList<>();

    Recorder(RobotWorld world, Maze maze, Terrain terrain, Fleet fleet) {
        this.terrain = terrain;
        this.fleet = fleet;
        sensors = world.sensors();
        scale = world.behaviourScale(maze);
        turns = sensors.angles().stream().map(Turn::of).toList();
    }

    void deciding() {
        if (frames.size() < Trace.MAX_FRAMES - 1) {
            frames.add(frame(Lanes.firstLane(fleet.inputs, LANES), Lanes.firstLane(fleet.outputs, LANES)));
        }
    }

    List<Frame> finish() {
        fleet.look(1);
        terrain.sense(1);
        frames.add(frame(NONE, NONE));
        return frames;
    }

    private Frame frame(float[] inputs, float[] outputs) {
        Point place = terrain.position(0);
        float cos = fleet.motor.cos[0];
        float sin = fleet.motor.sin[0];
        Point[] rays = new Point[turns.size()];
        for (int ray = 0; ray < rays.length; ray++) {
            Turn turn = turns.get(ray);
            float length = fleet.inputs[ray * LANES] * sensors.range();
            rays[ray] = new Point(
                    (place.x() + length * (cos * turn.cos() - sin * turn.sin())) / scale,
                    (place.y() + length * (sin * turn.cos() + cos * turn.sin())) / scale);
        }
        Point position = new Point(place.x() / scale, place.y() / scale);
        return new Frame(position, fleet.motor.headings[0], List.of(rays), inputs, outputs);
    }
}
