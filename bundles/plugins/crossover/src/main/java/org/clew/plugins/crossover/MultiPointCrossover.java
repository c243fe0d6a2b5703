package org.clew.plugins.crossover;

import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.search.Crossover;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "n-point",
        summary = "Cuts the weights at several random places and exchanges every second piece.",
        source = "Němeček 2021, section 1.1.2.4")
public final class MultiPointCrossover implements Plugin<MultiPointCrossover.Parameters, Crossover<Weights>> {
    public record Parameters(
            @Param(value = "The number of cuts.", defaultValue = "4", min = 1)
            int points) {}

    @Override
    public Crossover<Weights> create(Parameters parameters) {
        return (first, second, context) -> Swap.betweenCuts(first, second, parameters.points(), context.random());
    }
}
