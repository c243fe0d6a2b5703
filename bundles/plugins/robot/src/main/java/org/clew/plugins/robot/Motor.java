package org.clew.plugins.robot;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LT;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.ROUNDER;
import static org.clew.kernels.Lanes.WIDTH;
import static org.clew.plugins.robot.Fleet.LANES;

import jdk.incubator.vector.FloatVector;

/** Turns the outputs into a move and a new heading. */
final class Motor {
    /** In degrees, within a half turn of 0. */
    final float[] headings = new float[LANES];
    /** The direction faced at the start of this step. */
    final float[] cos = new float[LANES];

    final float[] sin = new float[LANES];
    /** The length of this step's move, negative when backward. A terrain sets it to 0 if a wall is in the way. */
    final float[] strides = new float[LANES];

    private final Body body;
    private final float[] outputs;
    private final float[] speeds = new float[LANES];
    private final float[] turns = new float[LANES];

    Motor(Body body, float[] outputs) {
        this.body = body;
        this.outputs = outputs;
    }

    void begin(int lane, float heading) {
        headings[lane] = (float) Math.IEEEremainder(heading, 360);
        speeds[lane] = 0;
        turns[lane] = 0;
    }

    void move(int from, int to) {
        headings[to] = headings[from];
        speeds[to] = speeds[from];
        turns[to] = turns[from];
    }

    /** All that carries over to the next step. */
    float[] state(int lane) {
        return new float[] {headings[lane], speeds[lane], turns[lane]};
    }

    void drive(int running) {
        if (body.momentum()) {
            accelerate(0, speeds, body.speed(), running);
            accelerate(LANES, turns, body.turn(), running);
            System.arraycopy(speeds, 0, strides, 0, LANES);
        } else {
            set(0, strides, 0, body.speed(), running);
            set(LANES, turns, 0.5f, 2 * body.turn(), running);
        }
        turn(running);
    }

    /** Equations 2 and 3 of Shorten and Nitschke. An output beyond [0, 1] counts as the nearer end, and NaN as 0. */
    private void set(int row, float[] into, float neutral, float factor, int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector output = FloatVector.fromArray(FLOATS, outputs, row + lane);
            FloatVector.zero(FLOATS)
                    .blend(output, output.compare(GT, 0))
                    .blend(1, output.compare(GT, 1))
                    .sub(neutral)
                    .mul(factor)
                    .intoArray(into, lane);
        }
    }

    private void accelerate(int row, float[] rates, float limit, int running) {
        set(row, strides, 0.5f, 1, running);
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector rate =
                    FloatVector.fromArray(FLOATS, rates, lane).add(FloatVector.fromArray(FLOATS, strides, lane));
            rate.blend(limit, rate.compare(GT, limit))
                    .blend(-limit, rate.compare(LT, -limit))
                    .intoArray(rates, lane);
        }
    }

    private void turn(int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector heading =
                    FloatVector.fromArray(FLOATS, headings, lane).add(FloatVector.fromArray(FLOATS, turns, lane));
            heading.sub(heading.mul(1 / 360f).add(ROUNDER).sub(ROUNDER).mul(360))
                    .intoArray(headings, lane);
        }
    }
}
