package org.clew.plugins.mutation;

import org.clew.api.About;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.search.Mutation;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "gaussian",
        summary = "Decides for each weight on its own whether to add noise to it.",
        source = "Němeček 2021, section 1.3.1")
public final class GaussianMutation implements Plugin<GaussianMutation.Parameters, Mutation<Weights>> {
    public record Parameters(
            @Inline Noise noise,

            @Param(value = "The chance that a weight changes.", defaultValue = "0.2", min = 0, max = 1)
            double rate) {}

    @Override
    public Mutation<Weights> create(Parameters parameters) {
        return (parent, context) -> parent.edit(values -> {
            for (int i = 0; i < values.length; i++) {
                if (context.random().chance(parameters.rate())) {
                    parameters.noise().add(values, i, context.random());
                }
            }
        });
    }
}
