package org.clew.plugins.novelty;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * Finds each member's nearest behaviours in its group and the archive. One group is much like the last, so only newcomers
 * are measured; the answers are those of measuring every pair anew.
 */
final class Neighbours {
    private final int length;
    private final int wanted;
    private final Points points;
    private final List<@Nullable Entry> slots = new ArrayList<>();
    private final Deque<Integer> freeSlots = new ArrayDeque<>();
    private final IdentityHashMap<Evaluation, Entry> known = new IdentityHashMap<>();
    private long groups;

    Neighbours(int length, int wanted) {
        this.length = length;
        this.wanted = wanted;
        points = new Points(length);
    }

    /** The number of values in a behaviour. A world describes every attempt with equally many. */
    static int length(Evaluation evaluation) {
        return evaluation.outcomes().size() * evaluation.outcomes().getFirst().behaviour().length;
    }

    static float[] behaviour(Evaluation evaluation) {
        float[] whole = new float[length(evaluation)];
        int at = 0;
        for (Outcome outcome : evaluation.outcomes()) {
            System.arraycopy(outcome.behaviour(), 0, whole, at, outcome.behaviour().length);
            at += outcome.behaviour().length;
        }
        return whole;
    }

    int length() {
        return length;
    }

    void archive(float[] behaviour) {
        add(behaviour, true);
    }

    float distanceToArchive(Evaluation evaluation) {
        return known.computeIfAbsent(evaluation, _ -> add(behaviour(evaluation), false)).toArchive;
    }

    /** Equation 1 of Shorten and Nitschke, for each member. */
    double[] sparseness(List<Evaluation> group) {
        @Nullable Entry[] entries = new @Nullable Entry[group.size()];
        groups++;
        for (int member = 0; member < entries.length; member++) {
            Entry entry = known.get(group.get(member));
            // An evaluation that is in the group twice needs a second entry.
            if (entry != null && entry.group != groups) {
                entry.group = groups;
                entries[member] = entry;
            }
        }
        dropOutsiders();
        for (int member = 0; member < entries.length; member++) {
            if (entries[member] == null) {
                Entry entry = add(behaviour(group.get(member)), false);
                known.put(group.get(member), entry);
                entries[member] = entry;
            }
        }
        double[] sparseness = new double[entries.length];
        Arrays.setAll(sparseness, member -> sparseness(requireNonNull(entries[member])));
        return sparseness;
    }

    private double sparseness(Entry entry) {
        if (!entry.knows(wanted)) {
            entry.clear();
            introduce(entry, false);
        }
        return entry.meanDistance(wanted);
    }

    private void dropOutsiders() {
        for (int slot = 0; slot < slots.size(); slot++) {
            Entry entry = slots.get(slot);
            if (entry != null && !entry.archived && entry.group != groups) {
                entry.leave();
                slots.set(slot, null);
                freeSlots.push(slot);
            }
        }
        known.values().removeIf(entry -> entry.gone);
    }

    private Entry add(float[] behaviour, boolean archived) {
        if (freeSlots.isEmpty()) {
            freeSlots.push(slots.size());
            slots.add(null);
        }
        Entry entry = new Entry(behaviour, freeSlots.pop(), archived, archived ? 0 : wanted + wanted / 2 + 2);
        points.put(entry.slot, behaviour);
        slots.set(entry.slot, entry);
        introduce(entry, true);
        return entry;
    }

    private void introduce(Entry entry, boolean mutually) {
        float[] distances = points.distancesTo(entry.behaviour);
        for (int slot = 0; slot < slots.size(); slot++) {
            Entry other = slots.get(slot);
            if (other != null && slot != entry.slot) {
                if (!entry.archived) {
                    entry.meet(other, distances[slot]);
                }
                if (mutually && !other.archived) {
                    other.meet(entry, distances[slot]);
                }
            }
        }
    }
}
