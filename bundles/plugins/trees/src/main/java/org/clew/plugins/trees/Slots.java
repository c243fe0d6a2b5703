package org.clew.plugins.trees;

import java.util.Arrays;
import org.clew.api.world.Policy;

/** The {@link Sieve}s' marks for a group of lanes, with a row for each slot in use. A lane with no mark in a slot has no ends there. */
final class Slots {
    /** A row has the bits of each lane's number, and from here on each lane's ends. */
    static final int ENDS = Policy.LANE_GROUP;

    static final int ROW = 2 * ENDS;

    /** Slots that no lane uses any more lose their rows after so many changes. */
    private static final int SWEEP_EVERY = 16;

    private static final int[] NO_ENDS = new int[Policy.LANE_GROUP];

    int[] table = {};

    /** For each row, where the group's lanes of its signal begin. */
    int[] places = {};

    int rows;

    private final int signals;
    private final int first;
    private final int lanes;
    private int[] slotOfRow = {};

    /** For each slot, where its row ends in the table, or 0 if it has none. */
    private int[] rowEnds = {};

    private int changes;

    /** Signals lie in tables of {@code lanes}, where this group begins at {@code first}. */
    Slots(int signals, int first, int lanes) {
        this.signals = signals;
        this.first = first;
        this.lanes = lanes;
    }

    void replace(int lane, int[] marks) {
        for (int row = 0; row < rows; row++) {
            table[row * ROW + ENDS + lane] = 0;
        }
        for (int i = 0; i < marks.length; i += Sieve.MARK) {
            int slot = marks[i];
            if (slot >= rowEnds.length || rowEnds[slot] == 0) {
                addRow(slot);
            }
            int at = rowEnds[slot] - ROW + lane;
            table[at] = marks[i + 1];
            table[at + ENDS] = marks[i + 2];
        }
        if (++changes % SWEEP_EVERY == 0) {
            sweep();
        }
    }

    private void addRow(int slot) {
        if (slot >= rowEnds.length) {
            rowEnds = Arrays.copyOf(rowEnds, slot + signals);
            slotOfRow = Arrays.copyOf(slotOfRow, rowEnds.length);
            places = Arrays.copyOf(places, rowEnds.length);
            table = Arrays.copyOf(table, rowEnds.length * ROW);
        }
        Arrays.fill(table, rows * ROW, (rows + 1) * ROW, 0);
        assign(rows++, slot);
    }

    private void sweep() {
        for (int row = rows - 1; row >= 0; row--) {
            if (Arrays.equals(table, row * ROW + ENDS, (row + 1) * ROW, NO_ENDS, 0, NO_ENDS.length)) {
                int unused = slotOfRow[row];
                System.arraycopy(table, --rows * ROW, table, row * ROW, ROW);
                assign(row, slotOfRow[rows]);
                rowEnds[unused] = 0;
            }
        }
    }

    private void assign(int row, int slot) {
        rowEnds[slot] = (row + 1) * ROW;
        slotOfRow[row] = slot;
        places[row] = slot % signals * lanes + first;
    }
}
