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
    /** Clones share an evaluation, and each of them has an entry. */
    private final IdentityHashMap<Evaluation, List<Entry>> known = new IdentityHashMap<>();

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
        List<Entry> entries = entriesOf(evaluation);
        if (entries.isEmpty()) {
            entries.add(add(behaviour(evaluation), false));
        }
        return entries.getFirst().toArchive;
    }

    /** Equation 1 of Shorten and Nitschke, for each member. */
    double[] sparseness(List<Evaluation> group) {
        @Nullable Entry[] entries = new @Nullable Entry[group.size()];
        groups++;
        Arrays.setAll(entries, member -> claim(group.get(member)));
        dropOutsiders();
        List<Entry> newcomers = new ArrayList<>();
        for (int member = 0; member < entries.length; member++) {
            if (entries[member] == null) {
                Entry entry = reserve(behaviour(group.get(member)), false);
                entriesOf(group.get(member)).add(entry);
                entries[member] = entry;
                newcomers.add(entry);
            }
        }
        introduce(newcomers, true);
        double[] sparseness = new double[entries.length];
        Arrays.setAll(sparseness, member -> sparseness(requireNonNull(entries[member])));
        return sparseness;
    }

    private List<Entry> entriesOf(Evaluation evaluation) {
        return known.computeIfAbsent(evaluation, _ -> new ArrayList<>());
    }

    /** An entry of the evaluation that no member of the current group has yet. */
    private @Nullable Entry claim(Evaluation evaluation) {
        for (Entry entry : entriesOf(evaluation)) {
            if (entry.group != groups) {
                entry.group = groups;
                return entry;
            }
        }
        return null;
    }

    private double sparseness(Entry entry) {
        if (!entry.knows(wanted)) {
            entry.clear();
            introduce(List.of(entry), false);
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
        known.values().forEach(entries -> entries.removeIf(entry -> entry.gone));
        known.values().removeIf(List::isEmpty);
    }

    private Entry add(float[] behaviour, boolean archived) {
        Entry entry = reserve(behaviour, archived);
        introduce(List.of(entry), true);
        return entry;
    }

    /** The others do not see the entry until it has been introduced. */
    private Entry reserve(float[] behaviour, boolean archived) {
        if (freeSlots.isEmpty()) {
            freeSlots.push(slots.size());
            slots.add(null);
        }
        Entry entry = new Entry(behaviour, freeSlots.pop(), archived, archived ? 0 : wanted + wanted / 2 + 2);
        points.put(entry.slot, behaviour);
        return entry;
    }

    private void introduce(List<Entry> entries, boolean mutually) {
        for (int from = 0; from < entries.size(); from += Points.AT_ONCE) {
            List<Entry> some = entries.subList(from, Math.min(entries.size(), from + Points.AT_ONCE));
            float[][] distances = points.distancesTo(
                    some.stream().map(entry -> entry.behaviour).toList());
            for (int i = 0; i < some.size(); i++) {
                introduce(some.get(i), distances[i], mutually);
            }
        }
    }

    private void introduce(Entry entry, float[] distances, boolean mutually) {
        slots.set(entry.slot, entry);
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
