package org.clew.plugins.robot;

import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.NE;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.INTS;
import static org.clew.kernels.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.clew.kernels.Lanes;
import org.clew.kernels.Trigonometry;

/** The robots of all lanes. Places are in the world's units, from an origin that the {@link Terrain} chooses. */
final class Fleet {
    /** Sets of lanes are the bits of a long. */
    static final int LANES = 64;

    final float[] inputs;
    final float[] outputs = new float[2 * LANES];
    final float[] x = new float[LANES];
    final float[] y = new float[LANES];
    final float[] goalX = new float[LANES];
    final float[] goalY = new float[LANES];
    /** The clock's reading at which each attempt is next looked at. */
    final int[] deadlines = new int[LANES];

    final Motor motor;

    private final Radars radars;
    private final float goalRadiusSquared;
    private final float[] closestSquared = new float[LANES];
    private final float[] odometers = new float[LANES];

    Fleet(RobotWorld world) {
        inputs = new float[world.sensors().count() * LANES];
        motor = new Motor(world.body(), outputs);
        radars = new Radars(world.sensors());
        goalRadiusSquared = world.goalRadius() * world.goalRadius();
    }

    /** Starts the records of a robot that has been put in place. */
    void begin(int lane) {
        closestSquared[lane] = remainingSquared(lane);
        odometers[lane] = 0;
    }

    void move(int from, int to) {
        for (float[] row : new float[][] {x, y, goalX, goalY, closestSquared, odometers}) {
            row[to] = row[from];
        }
        deadlines[to] = deadlines[from];
        motor.move(from, to);
    }

    /** Works out which way each robot faces, and fills the radars' inputs. */
    void look(int running) {
        Trigonometry.directions(motor.headings, motor.cos, motor.sin, running);
        radars.sense(this, running);
    }

    /** Makes the moves, and gives the lanes that reached the goal, a deadline or the end of the terrain's bounds. */
    long advance(int running, int clock, Terrain terrain) {
        float low = terrain.low();
        float high = terrain.high();
        long due = 0;
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector oldX = FloatVector.fromArray(FLOATS, x, lane);
            FloatVector oldY = FloatVector.fromArray(FLOATS, y, lane);
            FloatVector stride = FloatVector.fromArray(FLOATS, motor.strides, lane);
            FloatVector newX = oldX.add(stride.mul(FloatVector.fromArray(FLOATS, motor.cos, lane)));
            FloatVector newY = oldY.add(stride.mul(FloatVector.fromArray(FLOATS, motor.sin, lane)));
            newX.intoArray(x, lane);
            newY.intoArray(y, lane);
            FloatVector odometer = FloatVector.fromArray(FLOATS, odometers, lane);
            odometer.blend(odometer.add(stride.abs()), newX.compare(NE, oldX).or(newY.compare(NE, oldY)))
                    .intoArray(odometers, lane);
            FloatVector dx = FloatVector.fromArray(FLOATS, goalX, lane).sub(newX);
            FloatVector dy = FloatVector.fromArray(FLOATS, goalY, lane).sub(newY);
            FloatVector squared = dx.mul(dx).add(dy.mul(dy));
            FloatVector closest = FloatVector.fromArray(FLOATS, closestSquared, lane);
            closest.blend(squared, squared.compare(LT, closest)).intoArray(closestSquared, lane);
            VectorMask<Float> arrived = squared.compare(LT, goalRadiusSquared)
                    .or(newX.compare(LT, low))
                    .or(newY.compare(LT, low))
                    .or(newX.compare(GE, high))
                    .or(newY.compare(GE, high));
            long timed = IntVector.fromArray(INTS, deadlines, lane)
                    .compare(EQ, clock)
                    .toLong();
            due |= (arrived.toLong() | timed) << lane;
        }
        return due & Lanes.first(running);
    }

    boolean isAtGoal(int lane) {
        return closestSquared[lane] < goalRadiusSquared;
    }

    float closest(int lane) {
        return (float) Math.sqrt(closestSquared[lane]);
    }

    float remaining(int lane) {
        return (float) Math.sqrt(remainingSquared(lane));
    }

    /** The distance driven since the last reading. It is 0 only if the place never changed. */
    float readOdometer(int lane) {
        float distance = odometers[lane];
        odometers[lane] = 0;
        return distance;
    }

    private float remainingSquared(int lane) {
        float dx = goalX[lane] - x[lane];
        float dy = goalY[lane] - y[lane];
        return dx * dx + dy * dy;
    }
}
