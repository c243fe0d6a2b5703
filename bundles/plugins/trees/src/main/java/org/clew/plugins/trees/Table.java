package org.clew.plugins.trees;

import java.util.List;

/**
 * A tree laid out for walking without a branch that the processor could mispredict. The two sides of a test are
 * neighbours, and a leaf is a test that leads back to itself, so every walk takes the same number of steps.
 */
final class Table {
    private final int depth;
    private final int width;
    private final int[] input;
    private final float[] threshold;
    private final int[] low;
    private final float[] answers;

    Table(Node root, int outputs) {
        depth = root.depth();
        width = outputs;
        input = new int[root.size()];
        threshold = new float[root.size()];
        low = new int[root.size()];
        answers = new float[root.size() * outputs];
        place(root, 0, 1);
    }

    /** Gives the next free row. */
    private int place(Node node, int row, int free) {
        switch (node) {
            case Node.Split split -> {
                input[row] = split.input();
                threshold[row] = split.threshold();
                low[row] = free;
                return place(split.high(), free + 1, place(split.low(), free, free + 2));
            }
            case Node.Leaf(List<Float> outputs) -> {
                threshold[row] = Float.POSITIVE_INFINITY;
                low[row] = row;
                for (int output = 0; output < width; output++) {
                    answers[row * width + output] = outputs.get(output);
                }
                return free;
            }
        }
    }

    /** Decides for one of so many lanes. Inputs are finite. */
    void decide(float[] inputs, float[] outputs, int lane, int lanes) {
        int row = 0;
        for (int level = 0; level < depth; level++) {
            row = low[row] + (Float.floatToRawIntBits(threshold[row] - inputs[input[row] * lanes + lane]) >>> 31);
        }
        for (int output = 0; output < width; output++) {
            outputs[output * lanes + lane] = answers[row * width + output];
        }
    }
}
