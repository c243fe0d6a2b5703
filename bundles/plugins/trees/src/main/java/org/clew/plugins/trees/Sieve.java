package org.clew.plugins.trees;

import java.util.Arrays;
import java.util.List;
import org.clew.api.world.Signals;

/**
 * A tree as sets of its ends, which are the bits of an int from the lowest side up. Each test whose input is above its
 * threshold rules out the ends of its low side, and the lowest end that is left is the one that a walk would reach. So tests
 * can be made in any order, and for many trees at once (Lucchese and others 2015, "QuickScorer").
 *
 * @param tests marks: for an input, a threshold and the ends that it can rule out
 * @param answers marks: for an output, a value other than 0 and the ends that give it
 * @param ends leaves, or in a tree with too many of those, subtrees
 * @param subtrees the ends that are no leaves
 */
record Sieve(int[] tests, int[] answers, Node[] ends, int subtrees) {
    /**
     * A mark takes so many ints: its slot, the bits of its number, and its ends. The slot is the signal's index, plus the
     * number of signals for each earlier mark of the same signal.
     */
    static final int MARK = 3;

    static Sieve of(Node root, Signals signals) {
        int ends = Math.min(root.leaves(), Integer.SIZE);
        Builder builder = new Builder(signals.inputs().size(), signals.outputs().size(), ends);
        builder.add(root, ends);
        return new Sieve(
                builder.tests, Arrays.copyOf(builder.answers, builder.answersEnd), builder.ends, builder.subtrees);
    }

    private static final class Builder {
        private final int[] tests;
        private final int[] answers;
        private final Node[] ends;
        private final int[] testsOfInput;
        private final int outputs;
        private int testsEnd;
        private int answersEnd;
        private int nextEnd;
        private int subtrees;

        Builder(int inputs, int outputs, int ends) {
            tests = new int[MARK * (ends - 1)];
            answers = new int[MARK * ends * outputs];
            this.ends = new Node[ends];
            testsOfInput = new int[inputs];
            this.outputs = outputs;
        }

        /** Adds a subtree with so many ends, which its sides share by their sizes. */
        void add(Node node, int count) {
            if (node instanceof Node.Split split && count > 1) {
                int low = Math.clamp(count * split.low().leaves() / split.leaves(), 1, count - 1);
                tests[testsEnd++] = split.input() + testsOfInput.length * testsOfInput[split.input()]++;
                tests[testsEnd++] = Float.floatToRawIntBits(split.threshold());
                tests[testsEnd++] = ((1 << low) - 1) << nextEnd;
                add(split.low(), low);
                add(split.high(), count - low);
                return;
            }
            int end = 1 << nextEnd;
            ends[nextEnd++] = node;
            if (node instanceof Node.Leaf(List<Float> values)) {
                for (int output = 0; output < outputs; output++) {
                    if (values.get(output) != 0) {
                        answer(output, Float.floatToRawIntBits(values.get(output)), end);
                    }
                }
            } else {
                subtrees |= end;
            }
        }

        private void answer(int output, int value, int end) {
            int slot = output;
            for (int at = 0; at < answersEnd; at += MARK) {
                if (answers[at] == slot) {
                    if (answers[at + 1] == value) {
                        answers[at + 2] |= end;
                        return;
                    }
                    slot += outputs;
                }
            }
            answers[answersEnd++] = slot;
            answers[answersEnd++] = value;
            answers[answersEnd++] = end;
        }
    }
}
