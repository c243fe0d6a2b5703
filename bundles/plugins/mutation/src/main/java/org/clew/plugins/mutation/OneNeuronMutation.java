package org.clew.plugins.mutation;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.search.Mutation;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "one-neuron",
        summary = "Adds noise to the weights and the bias of one random neuron.",
        source = "Němeček 2021, section 2.4.6")
public final class OneNeuronMutation implements Plugin<Noise, Mutation<Weights>> {
    @Override
    public Mutation<Weights> create(Noise noise) {
        return (parent, context) -> noise.addToOneOf(parent.layout().neuronSpans(), parent, context.random());
    }
}
