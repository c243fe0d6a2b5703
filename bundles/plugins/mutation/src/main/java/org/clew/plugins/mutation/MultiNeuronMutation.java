package org.clew.plugins.mutation;

import java.util.List;
import org.clew.api.About;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.api.search.Mutation;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "multi-neuron",
        summary = "Adds noise to the weights and biases of a random share of the neurons.",
        source = "Němeček 2021, section 2.4.6",
        isDefault = true)
public final class MultiNeuronMutation implements Plugin<MultiNeuronMutation.Parameters, Mutation<Weights>> {
    public record Parameters(
            @Inline Noise noise,

            @Param(
                    value = "The share of the neurons that change, rounded down but at least one.",
                    defaultValue = "0.6",
                    min = 0,
                    max = 1)
            double proportion) {}

    @Override
    public Mutation<Weights> create(Parameters parameters) {
        return (parent, context) -> parent.edit(values -> {
            List<Layout.Span> neurons = parent.layout().neuronSpans();
            int[] order = context.random().permutation(neurons.size());
            int count = Math.max(1, (int) (neurons.size() * parameters.proportion()));
            for (int i = 0; i < count; i++) {
                parameters.noise().add(values, neurons.get(order[i]), context.random());
            }
        });
    }
}
