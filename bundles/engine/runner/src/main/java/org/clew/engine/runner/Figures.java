package org.clew.engine.runner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.clew.api.Measured;
import org.clew.api.genome.Distances;
import org.clew.api.genome.Genome;
import org.clew.api.search.Individual;
import org.clew.api.search.Objective;
import org.clew.engine.store.History;

/** What the history records of a generation. */
final class Figures {
    private static final int DIVERSITY_EVERY = 10;

    /** Diversity takes time by the square of the members, so a larger population is thinned evenly. */
    private static final int DIVERSITY_MEMBERS = 500;

    private final Evolution evolution;
    private final Objective objective;
    private final List<Measured> measured;

    Figures(Setup setup, Evolution evolution) {
        this.evolution = evolution;
        objective = setup.recipe.objective();
        measured = new ArrayList<>(setup.products(Measured.class).values());
        if (evolution.search() instanceof Measured search) {
            measured.addFirst(search);
        }
    }

    SequencedMap<String, Double> now() {
        List<Individual<Genome>> population = evolution.search().population();
        double total = 0;
        for (Individual<Genome> member : population) {
            total += objective.score(member.evaluation());
        }
        long generation = evolution.spent().generations();
        SequencedMap<String, Double> figures = new LinkedHashMap<>();
        figures.put(History.SCORE, evolution.champion().score());
        figures.put(History.SOLVED, (double) evolution.champion().solved());
        figures.put(History.MEAN_SCORE, total / population.size());
        figures.put(
                History.DIVERSITY,
                generation == 1 || generation % DIVERSITY_EVERY == 0 ? diversity(population) : Double.NaN);
        // Sorted, since the order of Map.of differs from one process to the next.
        measured.forEach(source -> new TreeMap<>(source.measures()).forEach(figures::putIfAbsent));
        return figures;
    }

    private double diversity(List<Individual<Genome>> population) {
        int count = Math.min(population.size(), DIVERSITY_MEMBERS);
        Distances distances = evolution
                .model()
                .distances(IntStream.range(0, count)
                        .mapToObj(i ->
                                population.get(i * population.size() / count).genome())
                        .toList());
        double total = 0;
        for (int member = 0; member < count - 1; member++) {
            float[] row = distances.after(member);
            for (int other = member + 1; other < count; other++) {
                total += row[other];
            }
        }
        return total / (count * (count - 1) / 2.0);
    }
}
