package org.clew.plugins.es;

import java.util.List;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Param;
import org.clew.api.Plugin;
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
        id = "es",
        summary = "Moves one network along the gradient that pairs of opposite random changes suggest. It copes well"
                + " with the noise of changing mazes.",
        source = "Salimans, Ho, Chen, Sidor and Sutskever 2017, Evolution Strategies as a Scalable Alternative to"
                + " Reinforcement Learning")
public final class Es implements Plugin<Es.Parameters, Algorithm<Weights>> {
    public record Parameters(
            @Param(
                    value = "The pairs of samples in a generation. The network that stands for the search is scored"
                            + " too.",
                    defaultValue = "32",
                    min = 1,
                    max = Algorithm.MAX_POPULATION / 2)
            int pairs,

            @Param(value = "Gives the first network.", defaultValue = "{type: normal, sd: 0.2}")
            Initialization<Weights> initialization,

            @Param(
                    value = "The standard deviation of a sample's change to each weight.",
                    defaultValue = "0.1",
                    min = 1e-6,
                    max = 1e4)
            double sigma,

            @Param(
                    value = "For each input, a factor on all changes to its weights, so that an input with small"
                            + " values counts as much as the rest. If left out, 1 for all.",
                    min = 1e-6,
                    max = 1e6)
            List<Double> inputGains,

            @Param(
                    value = "How far a weight typically moves in a generation at first, in sigmas.",
                    defaultValue = "0.6",
                    min = 0,
                    max = 100)
            double rate,

            @Param(
                    value = "The generations after which the rate is a half. After twice as many it is a third.",
                    defaultValue = "500",
                    min = 1,
                    max = 1e9)
            double halfLife,

            @Param(
                    value = "The network that stands for the search is the average over about this last share of the"
                            + " generations.",
                    defaultValue = "0.2",
                    min = 0,
                    max = 1)
            double averaging,

            @Param(
                    value = "Whether to search only among networks that treat left and right alike.",
                    defaultValue = "false")
            boolean symmetric,

            @Param("Begins several searches side by side, and drops the worse ones.")
            Race race) {}

    @Override
    public Algorithm<Weights> create(Parameters parameters) {
        long batch = parameters.race().starts() * (2L * parameters.pairs() + 1);
        if (batch > Algorithm.MAX_POPULATION) {
            throw new BadInputException("a generation would have " + batch + " networks and the limit is "
                    + Algorithm.MAX_POPULATION + ": use fewer pairs or starts");
        }
        return new Product(parameters);
    }

    record Product(Parameters parameters) implements Algorithm<Weights>, Constrained<Weights> {
        @Override
        public void check(Model<Weights> model) {
            List<String> inputs = model.signals().inputs();
            if (!parameters.inputGains().isEmpty() && parameters.inputGains().size() != inputs.size()) {
                throw new BadInputException(
                        "input-gains has " + parameters.inputGains().size() + " numbers, but the network has "
                                + inputs.size() + " inputs: give one for each of " + String.join(", ", inputs));
            }
            if (parameters.symmetric() && model.signals().mirror().isEmpty()) {
                throw new BadInputException(
                        "this world does not say which of its signals are left and right: set 'symmetric' to false");
            }
        }

        @Override
        public Search<Weights> start(Context<Weights> context) {
            return new EsSearch(parameters, context);
        }
    }
}
