package org.clew.plugins.trees;

import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Architecture;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "decision-tree",
        summary = "A tree of threshold tests on the inputs, with an action in each leaf.",
        source = "Compared in Němeček 2021, section 3.8, which does not describe it; the design is Clew's")
public final class DecisionTree implements Plugin<DecisionTree.Parameters, Architecture<Tree>> {
    public record Parameters(
            @Param(value = "The most tests on any way from the root to a leaf.", defaultValue = "8", min = 1, max = 16)
            int maxDepth,

            @Param(
                    value = "The same for the random trees that a search begins with.",
                    defaultValue = "4",
                    min = 1,
                    max = 16)
            int initialDepth,

            @Param(value = "The least threshold of a new test.", defaultValue = "-0.25", min = -1e6, max = 1e6)
            double minThreshold,

            @Param(value = "The greatest threshold of a new test.", defaultValue = "1", min = -1e6, max = 1e6)
            double maxThreshold) {}

    @Override
    public Architecture<Tree> create(Parameters parameters) {
        if (parameters.minThreshold() >= parameters.maxThreshold()) {
            throw new BadInputException("min-threshold must be below max-threshold: set them to the inputs' range");
        }
        return signals -> new TreeModel(new Grower(signals, parameters));
    }
}
