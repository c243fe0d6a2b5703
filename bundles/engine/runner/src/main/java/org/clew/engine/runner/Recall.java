package org.clew.engine.runner;

import static java.util.Objects.requireNonNull;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.clew.api.genome.Genome;
import org.clew.api.world.Evaluation;
import org.jspecify.annotations.Nullable;

/**
 * Spares a genome that was simulated lately from being simulated again on the same mazes. An outcome depends on nothing else,
 * and the budget is charged all the same, so this changes only the time taken.
 */
final class Recall {
    /** Below this many steps for a genome, reading all of it costs more than clones save, so only the same object is known. */
    private static final long STEPS_WORTH_READING = 5000;

    /** Such cheap genomes are no longer looked up once, after a trial, fewer than one in so many has been a clone. */
    private static final int ASKED_PER_CLONE = 25;

    private static final int TRIAL = 2000;
    private static final int MAX_GENOMES = 4096;
    private static final int MAX_OUTCOMES = 200_000;

    /** A genome's hash gives it two places side by side, of which the first was used more lately. */
    private final @Nullable Entry[] entries;

    /** Beside the entries, since most lookups fail and should not have to fetch one. */
    private final int[] hashes;

    private long asked;
    private long spared;

    /** Keeps no genome in memory, since some are large. */
    private static final class Entry extends WeakReference<Genome> {

        @Nullable
        Evaluation evaluation;

        Entry(Genome genome) {
            super(genome);
        }
    }

    Recall(int mazes) {
        entries = new Entry[Integer.highestOneBit(Math.clamp(MAX_OUTCOMES / mazes, 2, MAX_GENOMES))];
        hashes = new int[entries.length];
    }

    /** The evaluation of each genome, from a simulation that is given only those that are not known. */
    List<Evaluation> evaluate(
            List<Genome> genomes, long stepsPerGenome, Function<List<Genome>, List<Evaluation>> simulation) {
        boolean cheap = stepsPerGenome < STEPS_WORTH_READING;
        if (cheap && asked > TRIAL + ASKED_PER_CLONE * spared) {
            return simulation.apply(genomes);
        }
        Entry[] wanted = new Entry[genomes.size()];
        List<Genome> fresh = new ArrayList<>(wanted.length);
        for (int i = 0; i < wanted.length; i++) {
            Genome genome = genomes.get(i);
            int hash = cheap ? System.identityHashCode(genome) : genome.hashCode();
            wanted[i] = enter(genome, hash, fresh);
        }
        asked += wanted.length;
        spared += wanted.length - fresh.size();
        List<Evaluation> simulated = fresh.isEmpty() ? List.of() : simulation.apply(fresh);
        List<Evaluation> evaluations = new ArrayList<>(wanted.length);
        int next = 0;
        for (Entry entry : wanted) {
            if (entry.evaluation == null) {
                entry.evaluation = simulated.get(next++);
            }
            evaluations.add(entry.evaluation);
        }
        return evaluations;
    }

    /** The genome's entry. If that has to be made, the genome is added to the fresh ones. */
    private Entry enter(Genome genome, int hash, List<Genome> fresh) {
        int first = (2 * (hash ^ (hash >>> 16))) & (entries.length - 1);
        if (!holds(first, genome, hash)) {
            Entry entry = entries[first + 1];
            if (!holds(first + 1, genome, hash)) {
                entry = new Entry(genome);
                fresh.add(genome);
            }
            entries[first + 1] = entries[first];
            hashes[first + 1] = hashes[first];
            entries[first] = entry;
            hashes[first] = hash;
        }
        return requireNonNull(entries[first]);
    }

    private boolean holds(int place, Genome genome, int hash) {
        Entry entry = entries[place];
        return hashes[place] == hash && entry != null && genome.equals(entry.get());
    }
}
