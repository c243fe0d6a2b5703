package org.clew.plugins.neat;

import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.search.Algorithm;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "rt-neat",
        summary =
                "NEAT in a steady state: each child replaces the member with the least fitness for its species' size.",
        source = "Stanley, Bryant and Miikkulainen 2005, Real-Time Neuroevolution in the NERO Video Game")
public final class RealTimeNeat implements Plugin<RealTimeNeat.Parameters, Algorithm<NeatGenome>> {
    public record Parameters(
            @Param(value = "The number of members.", defaultValue = "250", min = 2, max = Algorithm.MAX_POPULATION)
            int population,

            @Param(
                    value = "The children that are bred at a time, to be scored in parallel. The original breeds 1.",
                    defaultValue = "12",
                    min = 1,
                    max = Algorithm.MAX_POPULATION)
            int offspringBatch,

            @Param(
                    value = "After so many children all members are scored anew and sorted into species again.",
                    defaultValue = "12",
                    min = 1)
            int refresh,

            @Param("How genomes are sorted into species.") Speciation species,

            @Param("Who breeds, and how two parents are mixed.")
            Mating mating,

            @Param("How a child is mutated.") Mutations mutation) {}

    @Override
    public Algorithm<NeatGenome> create(Parameters parameters) {
        return context -> new RealTimeSearch(parameters, context);
    }
}
