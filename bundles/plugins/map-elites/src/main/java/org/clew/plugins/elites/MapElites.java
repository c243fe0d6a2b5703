package org.clew.plugins.elites;

import java.util.Optional;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Context;
import org.clew.api.search.Crossover;
import org.clew.api.search.Initialization;
import org.clew.api.search.Mutation;
import org.clew.api.search.Search;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "map-elites",
        summary = "Keeps the fittest genome in each cell of a grid over two figures of behaviour, and breeds from all"
                + " cells alike.",
        source = "Mouret and Clune 2015, Illuminating Search Spaces by Mapping Elites")
public final class MapElites implements Plugin<MapElites.Parameters, Algorithm<Genome>> {

    public record Parameters(
            @Param(
                    value = "The number of new genomes in each generation.",
                    defaultValue = "100",
                    min = 1,
                    max = Algorithm.MAX_POPULATION)
            int population,

            @Param(value = "What sorts genomes into the map's columns.", defaultValue = "{descriptor: travelled}")
            Dimension across,

            @Param(value = "What sorts them into its rows.", defaultValue = "{descriptor: pace}")
            Dimension up,

            @Param("Makes the first generation.") Initialization<Genome> initialization,

            @Param("If given, mixes two elites before each mutation.")
            Optional<Crossover<Genome>> crossover,

            @Param("Changes every child.") Mutation<Genome> mutation) {}

    @Override
    public Algorithm<Genome> create(Parameters parameters) {
        parameters.across().check();
        parameters.up().check();
        if (parameters.across().descriptor() == parameters.up().descriptor()) {
            throw new BadInputException("across and up have the same descriptor: choose two different ones");
        }
        return new Algorithm<>() {
            @Override
            public Search<Genome> start(Context<Genome> context) {
                return new EliteSearch(parameters, context);
            }

            @Override
            public boolean needsBehaviour() {
                return parameters.across().descriptor().isPlace()
                        || parameters.up().descriptor().isPlace();
            }
        };
    }
}
