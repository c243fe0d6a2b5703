package org.clew.plugins.trees;

import java.util.List;

/**
 * Lays a tree out in one array, floats as their bits. A test takes four cells and a leaf one for each output. A link is
 * the index of a test, or the complement of the index of a leaf; the first cell links to the root.
 */
final class Table {
    static final int INPUT = 0;
    static final int THRESHOLD = 1;

    /** The link to the low side, which the link to the high side follows. */
    static final int LOW = 2;

    private static final int TEST_CELLS = 4;

    private final int[] cells;
    private int free = 1;

    private Table(int size) {
        cells = new int[size];
    }

    static int[] of(Node root, int outputs) {
        int tests = root.size() / 2;
        Table table = new Table(1 + tests * TEST_CELLS + (tests + 1) * outputs);
        table.cells[0] = table.place(root);
        return table.cells;
    }

    private int place(Node node) {
        int start = free;
        return switch (node) {
            case Node.Split split -> {
                free += TEST_CELLS;
                cells[start + INPUT] = split.input();
                cells[start + THRESHOLD] = Float.floatToRawIntBits(split.threshold());
                cells[start + LOW] = place(split.low());
                cells[start + LOW + 1] = place(split.high());
                yield start;
            }
            case Node.Leaf(List<Float> outputs) -> {
                for (float output : outputs) {
                    cells[free++] = Float.floatToRawIntBits(output);
                }
                yield ~start;
            }
        };
    }
}
