package org.clew.plugins.grid;

import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.ROL;
import static jdk.incubator.vector.VectorOperators.ROR;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.INTS;
import static org.clew.plugins.grid.Crowd.FREE;
import static org.clew.plugins.grid.Crowd.HEADING;
import static org.clew.plugins.grid.Crowd.KEPT;
import static org.clew.plugins.grid.Crowd.LANES;
import static org.clew.plugins.grid.Crowd.NEIGHBOURS;
import static org.clew.plugins.grid.Crowd.QUARTER;
import static org.clew.plugins.grid.Crowd.TOLD;
import static org.clew.plugins.grid.Crowd.VISITS;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.clew.kernels.Lanes;
import org.jspecify.annotations.Nullable;

/**
 * Inputs as 1 - 0.5^k for k free cells and 1 - 0.6^k for k visits. Without loops in the maze, an agent comes back to a cell
 * only by the side on which it left, and no other neighbour has been visited meanwhile. So there each cell keeps its compass
 * of visits, and a step only tells it the count of the cell before.
 */
record NormalisedSenses(Crowd crowd, @Nullable Visits visits) implements Senses {
    /** Counting stops here, where the input has long been 1 as a float. Any count with these two bits stands for a wall too. */
    private static final int MOST_VISITS = 0b110000;

    /** The bits of 0.6 to the power of each base-4 digit of a count. Four fit the narrowest vector, and wider ones repeat them. */
    private static final int[] ONES = powers(1);

    private static final int[] FOURS = powers(4);
    private static final int[] SIXTEENS = powers(16);

    private static final int BYTE = 0xFF;
    private static final int EACH_BYTE = 0x01010101;

    /** Where the exponent of a float begins. */
    private static final int EXPONENT = Float.PRECISION - 1;

    @Override
    public boolean counts(Atlas atlas) {
        return !atlas.isPerfect;
    }

    @Override
    public void begin(int lane, Atlas atlas) {
        crowd.figures[VISITS + lane] = 1;
        crowd.figures[KEPT + lane] = 0;
        crowd.figures[TOLD + lane] = 0;
        look(1L << lane, atlas);
    }

    @Override
    public void enter(long lanes, int running, Atlas atlas) {
        if (visits != null && atlas.isPerfect) {
            tell(lanes, running, crowd.figures);
        }
        look(lanes, atlas);
    }

    @Override
    public void fill(int running) {
        fillFree(running, crowd.figures, crowd.inputs);
        if (visits != null) {
            fillVisits(running, crowd.figures, crowd.inputs);
        }
    }

    /** A cell that is entered for the first time keeps nothing of its compass, which an earlier attempt may have left. */
    private static void tell(long lanes, int running, int[] figures) {
        for (int lane = 0; lane < running; lane += Lanes.WIDTH) {
            IntVector heading = IntVector.fromArray(INTS, figures, HEADING + lane);
            IntVector back = heading.add(2 * QUARTER);
            IntVector behind = IntVector.fromArray(INTS, figures, VISITS + lane);
            IntVector earlier = IntVector.fromArray(INTS, figures, NEIGHBOURS + lane)
                    .lanewise(LSHR, heading)
                    .and(BYTE);
            behind.lanewise(LSHL, back).intoArray(figures, TOLD + lane);
            IntVector.broadcast(INTS, ~BYTE)
                    .lanewise(ROL, back)
                    .blend(0, earlier.compare(EQ, 0))
                    .intoArray(figures, KEPT + lane);
            behind.blend(earlier.add(1).min(MOST_VISITS), VectorMask.fromLong(INTS, lanes >>> lane))
                    .intoArray(figures, VISITS + lane);
        }
    }

    private void look(long lanes, Atlas atlas) {
        Crowd.look(lanes, crowd.figures, atlas.table, visits != null && atlas.isPerfect ? visits.table : null);
        if (visits != null && !atlas.isPerfect) {
            countAndLookAround(lanes, crowd.figures, visits.table);
        }
    }

    private static void countAndLookAround(long lanes, int[] figures, int[] counts) {
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            int row = figures[Crowd.WIDTH + lane];
            int place = figures[Crowd.PLACE + lane];
            figures[NEIGHBOURS + lane] = counts[place - 1] << (3 * QUARTER)
                    | counts[place + 1] << QUARTER
                    | counts[place + row] << (2 * QUARTER)
                    | counts[place - row];
            counts[place] = Math.min(counts[place] + 1, MOST_VISITS);
        }
    }

    /** The float whose exponent is that of 1 less k, and whose other bits are 0, is 0.5^k. */
    private static void fillFree(int running, int[] figures, float[] inputs) {
        for (int lane = 0; lane < running; lane += Lanes.WIDTH) {
            IntVector exponents = IntVector.broadcast(INTS, Float.MAX_EXPONENT * EACH_BYTE)
                    .sub(IntVector.fromArray(INTS, figures, FREE + lane))
                    .lanewise(ROR, IntVector.fromArray(INTS, figures, HEADING + lane));
            for (int side = 0; side < 4; side++) {
                FloatVector power = exponents
                        .lanewise(LSHR, side * QUARTER)
                        .lanewise(LSHL, EXPONENT)
                        .and(BYTE << EXPONENT)
                        .reinterpretAsFloats();
                FloatVector.broadcast(FLOATS, 1).sub(power).intoArray(inputs, (1 + side) * LANES + lane);
            }
        }
    }

    /** The product of the digits' powers leads to the float nearest to 1 - 0.6^k for every k but 1. */
    private static void fillVisits(int running, int[] figures, float[] inputs) {
        IntVector ones = IntVector.fromArray(INTS, ONES, 0);
        IntVector fours = IntVector.fromArray(INTS, FOURS, 0);
        IntVector sixteens = IntVector.fromArray(INTS, SIXTEENS, 0);
        for (int lane = 0; lane < running; lane += Lanes.WIDTH) {
            // A byte's top bit is left standing only where no cell is free.
            IntVector walls = IntVector.broadcast(INTS, EACH_BYTE << 7)
                    .sub(IntVector.fromArray(INTS, figures, FREE + lane))
                    .and(EACH_BYTE << 7);
            IntVector counts = IntVector.fromArray(INTS, figures, NEIGHBOURS + lane)
                    .or(walls.lanewise(LSHR, 2))
                    .or(walls.lanewise(LSHR, 3))
                    .lanewise(ROR, IntVector.fromArray(INTS, figures, HEADING + lane));
            for (int side = 0; side < 4; side++) {
                IntVector low = counts.lanewise(LSHR, side * QUARTER).selectFrom(ones);
                IntVector middle = counts.lanewise(LSHR, side * QUARTER + 2).selectFrom(fours);
                IntVector high = counts.lanewise(LSHR, side * QUARTER + 4).selectFrom(sixteens);
                FloatVector power = low.reinterpretAsFloats()
                        .mul(middle.reinterpretAsFloats())
                        .mul(high.reinterpretAsFloats());
                FloatVector.broadcast(FLOATS, 1)
                        .sub(power)
                        .blend(0.4f, power.compare(EQ, 0.6f))
                        .intoArray(inputs, (GridWorld.SIGHT + side) * LANES + lane);
            }
        }
    }

    private static int[] powers(int unit) {
        return IntStream.range(0, Lanes.WIDTH)
                .map(digit -> Float.floatToRawIntBits((float) StrictMath.pow(0.6, digit % 4 * unit)))
                .toArray();
    }
}
