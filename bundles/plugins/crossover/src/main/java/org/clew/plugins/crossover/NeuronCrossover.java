package org.clew.plugins.crossover;

import java.util.List;
import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.search.Crossover;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "neuron",
        summary = "Exchanges the weights and the bias of one random neuron.",
        source = "Němeček 2021, section 2.4.5",
        isDefault = true)
public final class NeuronCrossover implements Plugin<Plugin.None, Crossover<Weights>> {
    @Override
    public Crossover<Weights> create(None parameters) {
        return (first, second, context) -> Swap.spans(
                first, second, List.of(context.random().pick(first.layout().neuronSpans())));
    }
}
