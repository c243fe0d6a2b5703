package org.clew.kernels;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.ROUNDER;
import static org.clew.kernels.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Sines and cosines that are the same on every processor. */
public final class Trigonometry {
    private static final float RADIANS = (float) (Math.PI / 180);

    private Trigonometry() {}

    /**
     * The cosine and sine of angles up to a million degrees, to within 2e-7, and exactly at multiples of 90. The arrays
     * must reach to the next multiple of 16 after the count.
     */
    public static void directions(float[] degrees, float[] cosines, float[] sines, int count) {
        for (int i = 0; i < count; i += WIDTH) {
            FloatVector angle = FloatVector.fromArray(FLOATS, degrees, i);
            FloatVector rounded = angle.mul(1 / 90f).add(ROUNDER);
            FloatVector x = angle.sub(rounded.sub(ROUNDER).mul(90)).mul(RADIANS);
            FloatVector xx = x.mul(x);
            // Taylor's series, with x within an eighth of a turn.
            IntVector sine = xx.mul(1 / 362880f)
                    .sub(1 / 5040f)
                    .mul(xx)
                    .add(1 / 120f)
                    .mul(xx)
                    .sub(1 / 6f)
                    .mul(xx.mul(x))
                    .add(x)
                    .reinterpretAsInts();
            IntVector cosine = xx.mul(1 / 40320f)
                    .sub(1 / 720f)
                    .mul(xx)
                    .add(1 / 24f)
                    .mul(xx)
                    .sub(0.5f)
                    .mul(xx)
                    .add(1)
                    .reinterpretAsInts();
            // An odd number of quarter turns swaps the two; the next bit gives the signs.
            IntVector quarters = rounded.reinterpretAsInts();
            IntVector swap =
                    sine.lanewise(XOR, cosine).and(quarters.lanewise(LSHL, 31).lanewise(ASHR, 31));
            cosine.lanewise(XOR, swap)
                    .lanewise(XOR, quarters.add(1).and(2).lanewise(LSHL, 30))
                    .reinterpretAsFloats()
                    .intoArray(cosines, i);
            sine.lanewise(XOR, swap)
                    .lanewise(XOR, quarters.and(2).lanewise(LSHL, 30))
                    .reinterpretAsFloats()
                    .intoArray(sines, i);
        }
    }
}
