package org.clew.plugins.crossover;

import java.util.ArrayList;
import java.util.List;
import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.api.search.Crossover;
import org.osgi.service.component.annotations.Component;

@Component
@About(id = "uniform", summary = "Decides for each weight on its own whether to exchange it.")
public final class UniformCrossover implements Plugin<UniformCrossover.Parameters, Crossover<Weights>> {
    public record Parameters(
            @Param(value = "The chance that a weight is exchanged.", defaultValue = "0.5", min = 0, max = 0.5)
            double rate) {}

    @Override
    public Crossover<Weights> create(Parameters parameters) {
        return (first, second, context) -> {
            List<Layout.Span> exchanged = new ArrayList<>();
            for (int i = 0; i < first.size(); i++) {
                if (context.random().chance(parameters.rate())) {
                    exchanged.add(new Layout.Span(i, i + 1));
                }
            }
            return Swap.spans(first, second, exchanged);
        };
    }
}
