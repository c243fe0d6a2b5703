package org.clew.plugins.genetic;

import org.clew.api.About;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Crossover;
import org.clew.api.search.Initialization;
import org.clew.api.search.Mutation;
import org.clew.api.search.Replacement;
import org.clew.api.search.Selection;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "genetic",
        summary = "Breeds as many offspring as there are parents, and lets a replacement choose who lives on.",
        source = "Němeček 2021, section 2.4",
        isDefault = true)
public final class Genetic implements Plugin<Genetic.Parameters, Algorithm<Genome>> {
    public record Parameters(
            @Param(value = "The number of parents.", defaultValue = "100", min = 2, max = Algorithm.MAX_POPULATION)
            int population,

            @Param("Makes the first generation.") Initialization<Genome> initialization,

            @Param("Chooses the parents of each generation.")
            Selection<Genome> selection,

            @Param("Mixes pairs of parents.") Crossing crossover,
            @Param("Changes offspring.") Mutating mutation,

            @Param("Chooses the survivors among parents and offspring.")
            Replacement<Genome> replacement) {}

    public record Crossing(
            @Param(value = "The chance that a pair of parents is crossed.", defaultValue = "0.5", min = 0, max = 1)
            double probability,

            @Inline Crossover<Genome> operator) {}

    public record Mutating(
            @Param(value = "The chance that a child is mutated.", defaultValue = "1", min = 0, max = 1)
            double probability,

            @Inline Mutation<Genome> operator) {}

    @Override
    public Algorithm<Genome> create(Parameters parameters) {
        return context -> new GeneticSearch(parameters, context);
    }
}
