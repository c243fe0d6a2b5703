package org.clew.api.search;

import java.util.List;
import org.clew.api.Kind;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;

/** What a search strives for. */
@Kind("objective")
public interface Objective {

    /** Which way both score and fitness improve. */
    Direction direction();

    /** How well the task itself was done. This chooses the champion and draws the convergence curve. */
    double score(Evaluation evaluation);

    /** What selection acts on, for each of a group. It must not change the objective's state. */
    default double[] fitness(List<Evaluation> group) {
        double[] fitness = new double[group.size()];
        for (int i = 0; i < fitness.length; i++) {
            fitness[i] = score(group.get(i));
        }
        return fitness;
    }

    /** Sees each batch once, after the algorithm has, and may keep some of it, as an archive does. */
    default void remember(List<Evaluation> batch) {}

    /** Whether it reads {@link Outcome#behaviour}. */
    default boolean needsBehaviour() {
        return false;
    }
}
