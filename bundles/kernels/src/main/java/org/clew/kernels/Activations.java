package org.clew.kernels;

import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.ROUNDER;
import static org.clew.kernels.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;

/** Activation functions from the start of one array into a place in another. The count is a multiple of 16. */
public final class Activations {
    private static final float LOG2_E = 1.442695f;

    /** Beyond this power of two the logistic function is 0 or 1 to within 1e-9. */
    private static final float SATURATED = 30;

    private Activations() {}

    /** The hyperbolic tangent, to within 3e-7. */
    public static void tanh(float[] sums, float[] into, int offset, int count) {
        logistic(sums, into, offset, count, 2, 2, -1);
    }

    /** 1 / (1 + exp(-slope x)), to within 3e-7. */
    public static void sigmoid(float[] sums, float[] into, int offset, int count, float slope) {
        logistic(sums, into, offset, count, slope, 1, 0);
    }

    /** In three passes, since the processor overlaps short chains of arithmetic far better than one long one. */
    private static void logistic(
            float[] sums, float[] into, int offset, int count, float slope, float range, float floor) {
        scale(sums, into, offset, count, -slope * LOG2_E);
        raiseTwo(into, offset, offset + count);
        for (int i = offset; i < offset + count; i += WIDTH) {
            FloatVector.broadcast(FLOATS, range)
                    .div(FloatVector.fromArray(FLOATS, into, i).add(1))
                    .add(floor)
                    .intoArray(into, i);
        }
    }

    private static void scale(float[] sums, float[] into, int offset, int count, float factor) {
        for (int i = 0; i < count; i += WIDTH) {
            FloatVector power = FloatVector.fromArray(FLOATS, sums, i).mul(factor);
            power.blend(SATURATED, power.compare(VectorOperators.GT, SATURATED))
                    .blend(-SATURATED, power.compare(VectorOperators.LT, -SATURATED))
                    .intoArray(into, offset + i);
        }
    }

    /** Replaces each power with two to that power. */
    private static void raiseTwo(float[] powers, int from, int to) {
        for (int i = from; i < to; i += WIDTH) {
            FloatVector power = FloatVector.fromArray(FLOATS, powers, i);
            FloatVector rounded = power.add(ROUNDER);
            FloatVector f = power.sub(rounded.sub(ROUNDER));
            FloatVector whole = rounded.reinterpretAsInts()
                    .add(127)
                    .lanewise(VectorOperators.LSHL, 23)
                    .reinterpretAsFloats();
            // Taylor's series for 2^f, with f in [-0.5, 0.5].
            f.mul(1.540353e-4f)
                    .add(1.3333558e-3f)
                    .mul(f)
                    .add(9.618129e-3f)
                    .mul(f)
                    .add(5.550411e-2f)
                    .mul(f)
                    .add(0.2402265f)
                    .mul(f)
                    .add(0.6931472f)
                    .mul(f)
                    .add(1)
                    .mul(whole)
                    .intoArray(powers, i);
        }
    }
}
