package org.clew.plugins.mutation;

import java.util.List;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.search.Constrained;
import org.clew.api.search.Context;
import org.clew.api.search.Mutation;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "weakest-node",
        summary =
                "Adds noise to the weights into and out of the hidden neuron whose removal changes the outputs least.",
        source = "Montana and Davis 1989, as in Němeček 2021, section 1.3.1")
public final class WeakestNodeMutation implements Plugin<WeakestNodeMutation.Parameters, Mutation<Weights>> {
    public record Parameters(
            @Inline Noise noise,

            @Param(
                    value = "The number of random inputs on which each neuron is tried.",
                    defaultValue = "16",
                    min = 1,
                    max = 10_000)
            int probes) {}

    @Override
    public Mutation<Weights> create(Parameters parameters) {
        return new Operator(parameters.noise(), parameters.probes());
    }

    record Operator(Noise noise, int probes) implements Mutation<Weights>, Constrained<Weights> {
        @Override
        public void check(Model<Weights> model) {
            if (model.random(Rng.of(0)).layout().layers().size() < 2) {
                throw new BadInputException("weakest-node needs a hidden layer: add one, or use another mutation");
            }
        }

        @Override
        public Weights mutate(Weights parent, Context<Weights> context) {
            HiddenNeuron weakest = weakest(parent, context);
            return parent.edit(values -> {
                noise.add(values, weakest.incoming(), context.random());
                weakest.forEachOutgoing(index -> noise.add(values, index, context.random()));
            });
        }

        private HiddenNeuron weakest(Weights parent, Context<Weights> context) {
            Probe probe = new Probe(context.model(), probes, context.random());
            float[] intact = probe.answers(parent);
            List<HiddenNeuron> neurons = HiddenNeuron.allOf(parent.layout());
            HiddenNeuron weakest = neurons.getFirst();
            double least = Double.POSITIVE_INFINITY;
            for (HiddenNeuron neuron : neurons) {
                float[] without = probe.answers(parent.edit(values -> neuron.forEachOutgoing(i -> values[i] = 0)));
                double influence = 0;
                for (int i = 0; i < intact.length; i++) {
                    influence += Math.abs(intact[i] - without[i]);
                }
                if (influence < least) {
                    least = influence;
                    weakest = neuron;
                }
            }
            return weakest;
        }
    }
}
