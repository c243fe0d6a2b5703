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

    private static final Sieve BARE = new Sieve(new Sieve.Mark[0], new Sieve.Mark[0], new Node[0], 0);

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
        tests = new Slots(signals.inputs().size(), lanes);
        answers = new Slots(signals.outputs().size(), lanes);
        Arrays.fill(sieves, BARE);
    }

    Sieve sieve(int lane) {
        return sieves[lane];
    }

    void load(int lane, Sieve sieve) {
        tests.replace(lane, sieves[lane].tests(), sieve.tests());
        answers.replace(lane, sieves[lane].answers(), sieve.answers());
        sieves[lane] = sieve;
        large = (large & ~(1 << lane)) | (sieve.subtrees() == 0 ? 0 : 1 << lane);
    }

    /** Writes the first so many lanes' outputs, which must be 0. */
    void act(float[] inputs, float[] outputs, int count) {
        for (int lane = 0; lane < count; lane += WIDTH) {
            sift(inputs, lane);
            answer(outputs, lane);
        }
        for (int rest = large & ((1 << count) - 1); rest != 0; rest &= rest - 1) {
            walkOn(inputs, outputs, Integer.numberOfTrailingZeros(rest));
        }
    }

    private void sift(float[] inputs, int lane) {
        IntVector ruledOut = IntVector.zero(INTS);
        for (int i = 0; i < tests.listed; i += 2) {
            int at = tests.rows[i] + lane;
            IntVector ends = IntVector.fromArray(INTS, tests.ends, at);
            VectorMask<Float> above = FloatVector.fromArray(FLOATS, inputs, tests.rows[i + 1] + first + lane)
                    .compare(VectorOperators.GT, FloatVector.fromArray(FLOATS, tests.numbers, at));
            ruledOut = IntVector.zero(INTS).blend(ends, above.cast(INTS)).or(ruledOut);
        }
        ruledOut.add(1).and(ruledOut.not()).intoArray(reached, lane);
    }

    private void answer(float[] outputs, int lane) {
        IntVector end = IntVector.fromArray(INTS, reached, lane);
        for (int i = 0; i < answers.listed; i += 2) {
            int at = answers.rows[i] + lane;
            int output = answers.rows[i + 1] + first + lane;
            IntVector ends = IntVector.fromArray(INTS, answers.ends, at);
            FloatVector.fromArray(FLOATS, outputs, output)
                    .blend(
                            FloatVector.fromArray(FLOATS, answers.numbers, at),
                            end.and(ends).compare(VectorOperators.NE, 0).cast(FLOATS))
                    .intoArray(outputs, output);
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
