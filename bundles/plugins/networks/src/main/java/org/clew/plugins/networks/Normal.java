package org.clew.plugins.networks;

import org.clew.api.Param;
import org.clew.api.Rng;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;

/** A normal distribution of weights. */
public record Normal(
        @Param(value = "The mean of each weight.", defaultValue = "0", min = -1e6, max = 1e6)
        double mean,

        @Param(value = "The standard deviation of each weight.", defaultValue = "1", min = 0, max = 1e6)
        double sd) {

    Weights sample(Layout layout, Rng random) {
        float[] values = new float[layout.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (mean + sd * random.nextGaussian());
        }
        return Weights.of(layout, values);
    }
}
