package org.clew.engine.runner;

import java.util.List;
import org.clew.api.genome.Genome;
import org.clew.api.search.Individual;
import org.clew.api.search.Objective;

/** The best genome so far, by the task's own score. */
record Champion(Genome genome, double score, int solved, int mazes) {

    /** The best of some individuals, the earliest on a tie. */
    static Champion among(List<Individual<Genome>> individuals, Objective objective) {
        Individual<Genome> best = individuals.getFirst();
        double bestScore = Double.NaN;
        for (Individual<Genome> individual : individuals) {
            double score = objective.score(individual.evaluation());
            if (objective.direction().prefers(score, bestScore)) {
                best = individual;
                bestScore = score;
            }
        }
        return new Champion(
                best.genome(),
                bestScore,
                best.evaluation().solved(),
                best.evaluation().outcomes().size());
    }

    boolean solvesAll() {
        return solved == mazes;
    }
}
