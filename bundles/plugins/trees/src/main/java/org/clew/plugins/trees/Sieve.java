package org.clew.plugins.trees;

import java.util.ArrayList;
import java.util.List;
import org.clew.api.world.Signals;

/**
 * A tree as sets of its ends, which are the bits of an int from the lowest side up. Each test whose input is above its
 * threshold rules out the ends of its low side, and the lowest end that is left is the one that a walk would reach. So tests
 * can be made in any order, and for many trees at once (Lucchese and others 2015, "QuickScorer").
 *
 * @param tests for an input, a threshold and the ends that it can rule out
 * @param answers for an output, a value other than 0 and the ends that give it
 * @param ends leaves, or in a tree with too many of those, subtrees
 * @param subtrees the ends that are no leaves
 */
record Sieve(int[] tests, int[] answers, Node[] ends, int subtrees) {
    /** A {@link Mark} is stored as its slot, the bits of its number, and its ends. */
    static final int MARK = 3;

    /**
     * A number that goes with a signal and some ends.
     *
     * @param slot the signal's index, plus the number of signals for each earlier mark of the same signal
     */
    record Mark(int slot, float number, int ends) {}

    static Sieve of(Node root, Signals signals) {
        Builder builder = new Builder(signals.inputs().size(), signals.outputs().size());
        builder.add(root, Math.min(root.leaves(), Integer.SIZE));
        return new Sieve(
                flat(builder.tests), flat(builder.answers), builder.ends.toArray(Node[]::new), builder.subtrees);
    }

    /** Marks are read whenever an attempt begins, and objects would lie further apart in memory. */
    private static int[] flat(List<Mark> marks) {
        int[] flat = new int[MARK * marks.size()];
        for (int i = 0; i < marks.size(); i++) {
            flat[MARK * i] = marks.get(i).slot();
            flat[MARK * i + 1] = Float.floatToRawIntBits(marks.get(i).number());
            flat[MARK * i + 2] = marks.get(i).ends();
        }
        return flat;
    }

    private static final class Builder {
        private final List<Mark> tests = new ArrayList<>();
        private final List<Mark> answers = new ArrayList<>();
        private final List<Node> ends = new ArrayList<>();
        private final int[] testsOfInput;
        private final int outputs;
        private int subtrees;

        Builder(int inputs, int outputs) {
            testsOfInput = new int[inputs];
            this.outputs = outputs;
        }

        /** Adds a subtree with so many ends, which its sides share by their sizes. */
        void add(Node node, int count) {
            if (node instanceof Node.Split split && count > 1) {
                int low = Math.clamp((long) count * split.low().leaves() / split.leaves(), 1, count - 1);
                int slot = split.input() + testsOfInput.length * testsOfInput[split.input()]++;
                tests.add(new Mark(slot, split.threshold(), ((1 << low) - 1) << ends.size()));
                add(split.low(), low);
                add(split.high(), count - low);
                return;
            }
            int end = 1 << ends.size();
            ends.add(node);
            if (node instanceof Node.Leaf(List<Float> values)) {
                for (int output = 0; output < outputs; output++) {
                    answer(output, values.get(output), end);
                }
            } else {
                subtrees |= end;
            }
        }

        private void answer(int output, float value, int end) {
            int slot = output;
            for (int i = 0; i < answers.size(); i++) {
                Mark mark = answers.get(i);
                if (mark.slot() == slot && mark.number() == value) {
                    answers.set(i, new Mark(slot, value, mark.ends() | end));
                    return;
                }
                slot += mark.slot() == slot ? outputs : 0;
            }
            if (value != 0) {
                answers.add(new Mark(slot, value, end));
            }
        }
    }
}
