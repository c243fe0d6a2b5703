package org.clew.plugins.cmaes;

import java.util.Optional;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Constrained;
import org.clew.api.search.Context;
import org.clew.api.search.Initialization;
import org.clew.api.search.Search;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "cma-es",
        summary =
                "Samples weights from a normal distribution, and adapts its mean, size and shape to the best samples.",
        source = "Hansen 2016, The CMA Evolution Strategy: A Tutorial; Němeček 2021, section 2.6")
public final class CmaEs implements Plugin<CmaEs.Parameters, Algorithm<Weights>> {
    /** Memory grows with the square of this, and time with up to its cube. */
    static final int MAX_WEIGHTS = 2000;

    static final int MAX_POPULATION = 4096;

    public record Parameters(
            @Param(
                    value = "The samples in a generation. If left out, 4 + floor(3 ln n) for n weights.",
                    min = 4,
                    max = MAX_POPULATION)
            Optional<Integer> population,

            @Param("Gives the first mean, or the samples of a warm start.")
            Initialization<Weights> initialization,

            @Param(
                    value = "The first standard deviation of each weight, unless the start is warm.",
                    defaultValue = "1",
                    min = 1e-6,
                    max = 1e4)
            double sigma,

            @Param("Fits the first distribution to the best of some samples.")
            WarmStart warmStart,

            @Param(
                    value = "Whether a search that has stalled starts anew with twice the population. Never on"
                            + " changing mazes.",
                    defaultValue = "true")
            boolean restarts) {}

    @Override
    public Algorithm<Weights> create(Parameters parameters) {
        return new Product(parameters);
    }

    record Product(Parameters parameters) implements Algorithm<Weights>, Constrained<Weights> {
        @Override
        public void check(Model<Weights> model) {
            int weights = model.random(Rng.of(0)).size();
            if (weights > MAX_WEIGHTS) {
                throw new BadInputException("cma-es takes up to " + MAX_WEIGHTS + " weights and this network has "
                        + weights + ": use smaller layers, or the genetic algorithm");
            }
        }

        @Override
        public Search<Weights> start(Context<Weights> context) {
            return new CmaSearch(parameters, context);
        }
    }
}
