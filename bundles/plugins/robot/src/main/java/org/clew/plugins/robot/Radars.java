package org.clew.plugins.robot;

import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LT;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;
import static org.clew.plugins.robot.Fleet.LANES;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/** Tells in which sector around the robot the goal lies. A sector includes its left edge and not its right one. */
final class Radars {
    private final int firstInput;
    /** The sectors' edges, clockwise from the first one's left edge and back to it. */
    private final Turn[] edges;

    /** A row for how far each goal lies ahead of its robot, and one for how far to the right. */
    private final float[] goals = new float[2 * LANES];

    Radars(Sensors sensors) {
        int count = sensors.radars();
        firstInput = sensors.angles().size() * LANES;
        edges = new Turn[count + 1];
        Arrays.setAll(edges, edge -> Turn.of(count == 0 ? 0 : (edge % count - 0.5) * 360 / count));
    }

    void sense(Fleet fleet, int running) {
        locateGoals(fleet, running);
        for (int radar = 0; radar < edges.length - 1; radar++) {
            senseSector(edges[radar], edges[radar + 1], fleet.inputs, firstInput + radar * LANES, running);
        }
    }

    private void locateGoals(Fleet fleet, int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector dx =
                    FloatVector.fromArray(FLOATS, fleet.goalX, lane).sub(FloatVector.fromArray(FLOATS, fleet.x, lane));
            FloatVector dy =
                    FloatVector.fromArray(FLOATS, fleet.goalY, lane).sub(FloatVector.fromArray(FLOATS, fleet.y, lane));
            FloatVector cos = FloatVector.fromArray(FLOATS, fleet.motor.cos, lane);
            FloatVector sin = FloatVector.fromArray(FLOATS, fleet.motor.sin, lane);
            dx.mul(cos).add(dy.mul(sin)).intoArray(goals, lane);
            dy.mul(cos).sub(dx.mul(sin)).intoArray(goals, LANES + lane);
        }
    }

    private void senseSector(Turn left, Turn next, float[] inputs, int row, int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector ahead = FloatVector.fromArray(FLOATS, goals, lane);
            FloatVector right = FloatVector.fromArray(FLOATS, goals, LANES + lane);
            VectorMask<Float> inside = right.mul(left.cos())
                    .compare(GE, ahead.mul(left.sin()))
                    .and(right.mul(next.cos()).compare(LT, ahead.mul(next.sin())));
            FloatVector.zero(FLOATS).blend(1, inside).intoArray(inputs, row + lane);
        }
    }
}
