package org.clew.plugins.mutation;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.search.Mutation;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "layer",
        summary = "Adds noise to the weights and biases of one random layer.",
        source = "Němeček 2021, section 2.4.6")
public final class LayerMutation implements Plugin<Noise, Mutation<Weights>> {
    @Override
    public Mutation<Weights> create(Noise noise) {
        return (parent, context) -> noise.addToOneOf(parent.layout().layerSpans(), parent, context.random());
    }
}
