package org.clew.plugins.controllers;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.Saved;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.search.Constrained;
import org.clew.api.search.Context;
import org.clew.api.search.Initialization;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "controllers",
        summary = "Begins with the genomes of saved controllers, such as the champions of earlier runs.")
public final class Controllers implements Plugin<Controllers.Parameters, Initialization<Genome>> {
    /** What takes the places that the files leave. */
    public enum Fill {
        COPIES,
        RANDOM
    }

    public record Parameters(
            @Param("Controller files of the experiment's architecture. If there are too many, the first are taken.")
            List<Saved> files,

            @Param(
                    value = "What takes the remaining places: copies of these in turn, or random genomes.",
                    defaultValue = "copies")
            Fill fill) {}

    @Override
    public Initialization<Genome> create(Parameters parameters) {
        if (parameters.files().isEmpty()) {
            throw new BadInputException("there is no controller to begin with: name at least one under 'files'");
        }
        return new Product(parameters.files(), parameters.fill());
    }

    record Product(List<Saved> files, Fill fill) implements Initialization<Genome>, Constrained<Genome> {
        @Override
        public void check(Model<Genome> model) {
            load(model);
        }

        @Override
        public List<Genome> initialize(int count, Context<Genome> context) {
            List<Genome> given = load(context.model());
            return IntStream.range(0, count)
                    .mapToObj(i -> i < given.size() || fill == Fill.COPIES
                            ? given.get(i % given.size())
                            : context.model().random(context.random()))
                    .toList();
        }

        private List<Genome> load(Model<Genome> model) {
            List<Genome> genomes = new ArrayList<>();
            for (Saved file : files) {
                try {
                    genomes.add(model.load(file));
                } catch (BadInputException e) {
                    throw e.at("controller " + (genomes.size() + 1) + " of 'files'");
                }
            }
            return genomes;
        }
    }
}
