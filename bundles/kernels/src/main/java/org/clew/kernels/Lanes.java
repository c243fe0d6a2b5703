package org.clew.kernels;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The vectors that kernels use. A kernel works lane by lane with plain arithmetic, so that its results do not depend on
 * the width. Keep each a small method with no vector crossing a call, or the JIT boxes them. In a loop, write {@code
 * sum = term.add(sum)}: with the sum as the receiver, the JIT knows its class only from a profile, which may not be there yet.
 */
public final class Lanes {
    /** The widest that the processor has, up to a group of 16 lanes. */
    public static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;

    public static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    public static final int WIDTH = FLOATS.length();

    /** Adding it rounds a small number to an integer, which then stands in the low bits. */
    public static final float ROUNDER = 0x1.8p23f;

    private Lanes() {}

    /** The least multiple of 16 that holds so many lanes. */
    public static int padded(int lanes) {
        return (lanes + 15) & -16;
    }

    /** The set of the first so many lanes, from 1 to 64, as the bits of a long. */
    public static long first(int lanes) {
        return -1L >>> (Long.SIZE - lanes);
    }

    /** The first lane's value in each row of a table of so many lanes. */
    public static float[] firstLane(float[] table, int lanes) {
        float[] values = new float[table.length / lanes];
        for (int row = 0; row < values.length; row++) {
            values[row] = table[row * lanes];
        }
        return values;
    }
}
