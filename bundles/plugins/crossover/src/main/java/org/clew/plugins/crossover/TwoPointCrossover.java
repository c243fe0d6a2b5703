package org.clew.plugins.crossover;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.search.Crossover;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "two-point",
        summary = "Exchanges the weights between two random cuts.",
        source = "Němeček 2021, section 1.1.2.4")
public final class TwoPointCrossover implements Plugin<Plugin.None, Crossover<Weights>> {
    @Override
    public Crossover<Weights> create(None parameters) {
        return (first, second, context) -> Swap.betweenCuts(first, second, 2, context.random());
    }
}
