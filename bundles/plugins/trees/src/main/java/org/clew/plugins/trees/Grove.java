package org.clew.plugins.trees;

import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.INTS;
import static org.clew.kernels.Lanes.WIDTH;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;

/** The trees of one group of lanes. */
final class Grove {
    static final int LANES = Policy.LANE_GROUP;

    /** Where a group is several vectors wide, two of them share the work of finding each test's input. */
    private static final int AT_ONCE = Math.min(LANES, 2 * WIDTH);

    private static final Sieve BARE = new Sieve(new int[0], new int[0], new Node[0], 0);

    private final Sieve[] sieves = new Sieve[LANES];
    private final Slots tests;
    private final Slots answers;

    /** The bit of the end that each lane has reached. */
    private final int[] reached = new int[LANES];

    private final int first;
    private final int lanes;

    /** A bit for each lane whose sieve has subtrees. */
    private int large;

    /** Signals lie in tables of {@code lanes}, where this group begins at {@code first}. */
    Grove(Signals signals, int first, int lanes) {
        this.first = first;
        this.lanes = lanes;
        tests = new Slots(signals.inputs().size(), first, lanes);
        answers = new Slots(signals.outputs().size(), first, lanes);
        Arrays.fill(sieves, BARE);
    }

    Sieve sieve(int lane) {
        return sieves[lane];
    }

    void load(int lane, Sieve sieve) {
        tests.replace(lane, sieve.tests());
        answers.replace(lane, sieve.answers());
        sieves[lane] = sieve;
        large = (large & ~(1 << lane)) | (sieve.subtrees() == 0 ? 0 : 1 << lane);
    }

    /** Writes the first so many lanes' outputs, which must be 0. */
    void act(float[] inputs, float[] outputs, int count) {
        for (int lane = 0; lane < count; lane += AT_ONCE) {
            sift(inputs, tests.table, tests.places, tests.rows, lane);
        }
        answer(outputs, answers.table, answers.places, answers.rows);
        for (int rest = large & ((1 << count) - 1); rest != 0; rest &= rest - 1) {
            walkOn(inputs, outputs, Integer.numberOfTrailingZeros(rest));
        }
    }

    private void sift(float[] inputs, int[] table, int[] places, int rows, int firstLane) {
        // Where one call covers all lanes, this tells the JIT compiler so.
        int lane = firstLane & (LANES - AT_ONCE);
        IntVector none = IntVector.zero(INTS);
        IntVector ruledOut = none;
        IntVector more = none;
        for (int row = 0; row < rows; row++) {
            int at = row * Slots.ROW + lane;
            int input = places[row] + lane;
            VectorMask<Float> above = FloatVector.fromArray(FLOATS, inputs, input)
                    .compare(
                            VectorOperators.GT,
                            IntVector.fromArray(INTS, table, at).reinterpretAsFloats());
            ruledOut = none.blend(IntVector.fromArray(INTS, table, at + Slots.ENDS), above.cast(INTS))
                    .or(ruledOut);
            if (AT_ONCE > WIDTH) {
                above = FloatVector.fromArray(FLOATS, inputs, input + WIDTH)
                        .compare(
                                VectorOperators.GT,
                                IntVector.fromArray(INTS, table, at + WIDTH).reinterpretAsFloats());
                more = none.blend(IntVector.fromArray(INTS, table, at + Slots.ENDS + WIDTH), above.cast(INTS))
                        .or(more);
            }
        }
        ruledOut.add(1).and(ruledOut.not()).intoArray(reached, lane);
        if (AT_ONCE > WIDTH) {
            more.add(1).and(more.not()).intoArray(reached, lane + WIDTH);
        }
    }

    private void answer(float[] outputs, int[] table, int[] places, int rows) {
        for (int row = 0; row < rows; row++) {
            for (int lane = 0; lane < LANES; lane += WIDTH) {
                IntVector end = IntVector.fromArray(INTS, reached, lane);
                int at = row * Slots.ROW + lane;
                int output = places[row] + lane;
                IntVector ends = IntVector.fromArray(INTS, table, at + Slots.ENDS);
                IntVector.fromArray(INTS, table, at)
                        .reinterpretAsFloats()
                        .blend(
                                FloatVector.fromArray(FLOATS, outputs, output),
                                end.and(ends).compare(VectorOperators.EQ, 0).cast(FLOATS))
                        .intoArray(outputs, output);
            }
        }
    }

    private void walkOn(float[] inputs, float[] outputs, int lane) {
        Node node = sieves[lane].ends()[Integer.numberOfTrailingZeros(reached[lane])];
        while (node instanceof Node.Split split) {
            node = inputs[split.input() * lanes + first + lane] > split.threshold() ? split.high() : split.low();
        }
        List<Float> values = ((Node.Leaf) node).outputs();
        for (int output = 0; output < values.size(); output++) {
            outputs[output * lanes + first + lane] = values.get(output);
        }
    }
}
