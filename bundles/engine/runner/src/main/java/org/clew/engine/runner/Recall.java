package org.clew.engine.runner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.function.Function;
import org.clew.api.genome.Genome;
import org.clew.api.world.Evaluation;

/**
 * Spares a genome that was simulated lately from being simulated again on the same mazes. An outcome depends on nothing else,
 * and the budget is charged all the same, so this changes only the time taken.
 */
final class Recall {
    /** Below this many steps for a genome, looking it up costs more than the clones save. */
    static final long WORTHWHILE_STEPS = 5000;

    private static final int MAX_GENOMES = 1000;
    private static final int MAX_OUTCOMES = 100_000;

    /** The least lately used comes first. */
    private final SequencedMap<Genome, Evaluation> known = new LinkedHashMap<>();

    /** The evaluation of each genome, from a simulation that is given only the new ones, each once. */
    List<Evaluation> evaluate(List<Genome> genomes, Function<List<Genome>, List<Evaluation>> simulation) {
        List<Genome> fresh = genomes.stream()
                .filter(genome -> !known.containsKey(genome))
                .distinct()
                .toList();
        List<Evaluation> simulated = fresh.isEmpty() ? List.of() : simulation.apply(fresh);
        for (int i = 0; i < fresh.size(); i++) {
            known.put(fresh.get(i), simulated.get(i));
        }
        List<Evaluation> evaluations = new ArrayList<>(genomes.size());
        for (Genome genome : genomes) {
            evaluations.add(Objects.requireNonNull(known.get(genome)));
            known.putLast(genome, evaluations.getLast());
        }
        int room = Math.min(
                MAX_GENOMES, MAX_OUTCOMES / evaluations.getFirst().outcomes().size());
        while (known.size() > room) {
            known.pollFirstEntry();
        }
        return evaluations;
    }
}
