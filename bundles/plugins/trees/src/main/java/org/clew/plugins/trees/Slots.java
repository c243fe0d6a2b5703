package org.clew.plugins.trees;

import java.util.Arrays;
import org.clew.api.world.Policy;

/** The {@link Sieve.Mark}s of a group of lanes, with a row for each slot. A lane with no mark in a slot has no ends there. */
final class Slots {
    private static final int LANES = Policy.LANE_GROUP;

    /** Slots that no lane uses any more are taken off the list after so many changes. */
    private static final int SWEEP_EVERY = 8;

    float[] numbers = {};
    int[] ends = {};

    /** Lists each slot in use as a pair: where its row begins here, and where its signal's row does. */
    int[] rows = {};

    int listed;

    private final int signals;
    private final int signalLanes;

    /** For each slot, 1 if it is listed, plus the lanes that use it. */
    private int[] users = {};

    private int changes;

    Slots(int signals, int signalLanes) {
        this.signals = signals;
        this.signalLanes = signalLanes;
    }

    void replace(int lane, Sieve.Mark[] old, Sieve.Mark[] marks) {
        for (Sieve.Mark mark : old) {
            ends[mark.slot() * LANES + lane] = 0;
            users[mark.slot()]--;
        }
        for (Sieve.Mark mark : marks) {
            if (mark.slot() >= users.length || users[mark.slot()] == 0) {
                list(mark.slot());
            }
            numbers[mark.slot() * LANES + lane] = mark.number();
            ends[mark.slot() * LANES + lane] = mark.ends();
            users[mark.slot()]++;
        }
        if (++changes % SWEEP_EVERY == 0) {
            sweep();
        }
    }

    private void list(int slot) {
        if (slot >= users.length) {
            users = Arrays.copyOf(users, slot + signals);
            numbers = Arrays.copyOf(numbers, users.length * LANES);
            ends = Arrays.copyOf(ends, users.length * LANES);
            rows = Arrays.copyOf(rows, 2 * users.length);
        }
        users[slot] = 1;
        rows[listed++] = slot * LANES;
        rows[listed++] = slot % signals * signalLanes;
    }

    private void sweep() {
        for (int i = listed - 2; i >= 0; i -= 2) {
            if (users[rows[i] / LANES] == 1) {
                users[rows[i] / LANES] = 0;
                rows[i + 1] = rows[--listed];
                rows[i] = rows[--listed];
            }
        }
    }
}
