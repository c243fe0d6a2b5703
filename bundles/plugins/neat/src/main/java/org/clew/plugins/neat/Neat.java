package org.clew.plugins.neat;

import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.search.Algorithm;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "neat",
        summary = "Evolves weights and topology a generation at a time. Species share their fitness, which gives new"
                + " structure time to prove itself.",
        source = "Stanley and Miikkulainen 2002, Evolving Neural Networks through Augmenting Topologies",
        isDefault = true)
public final class Neat implements Plugin<Neat.Parameters, Algorithm<NeatGenome>> {
    public record Parameters(
            @Param(
                    value = "The genomes in a generation.",
                    defaultValue = "150",
                    min = 2,
                    max = Algorithm.MAX_POPULATION)
            int population,

            @Param(
                    value = "A species that has not improved for so many generations dies, unless it holds the best.",
                    defaultValue = "15",
                    min = 1)
            int stagnation,

            @Param("How genomes are sorted into species.") Speciation species,

            @Param("Who breeds, and how two parents are mixed.")
            Mating mating,

            @Param("How a child is mutated.") Mutations mutation) {}

    @Override
    public Algorithm<NeatGenome> create(Parameters parameters) {
        return context -> new GenerationalSearch(parameters, context);
    }
}
