package org.clew.plugins.genetic;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.clew.api.Measured;
import org.clew.api.genome.Genome;
import org.clew.api.search.Individual;
import org.clew.api.search.Population;

/** How the operators did in one generation: the shares of their children that beat their parent, and that lived on. */
record Success(
        Pedigree pedigree, Population<Genome> parents, Population<Genome> offspring, Population<Genome> survivors)
        implements Measured {

    @Override
    public Map<String, Double> measures() {
        Set<Individual<Genome>> alive = Collections.newSetFromMap(new IdentityHashMap<>(survivors.size()));
        alive.addAll(survivors.members());
        boolean[] improved = new boolean[offspring.size()];
        boolean[] survived = new boolean[offspring.size()];
        for (int child = 0; child < offspring.size(); child++) {
            double parentFitness = parents.fitness()[pedigree.parent()[child]];
            improved[child] = offspring.direction().prefers(offspring.fitness()[child], parentFitness);
            survived[child] = alive.contains(offspring.members().get(child));
        }
        Map<String, Double> measures = new LinkedHashMap<>();
        measures.put("crossover-improved", share(improved, pedigree.crossed()));
        measures.put("crossover-survived", share(survived, pedigree.crossed()));
        measures.put("mutation-improved", share(improved, pedigree.mutated()));
        measures.put("mutation-survived", share(survived, pedigree.mutated()));
        return measures;
    }

    /** NaN if the operator made no child. */
    private static double share(boolean[] succeeded, boolean[] among) {
        int tried = 0;
        int successes = 0;
        for (int child = 0; child < among.length; child++) {
            tried += among[child] ? 1 : 0;
            successes += among[child] && succeeded[child] ? 1 : 0;
        }
        return (double) successes / tried;
    }
}
