package org.clew.plugins.mutation;

import java.util.List;
import org.clew.api.Param;
import org.clew.api.Rng;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;

/** The Gaussian noise that every mutation here adds to some of the weights. */
public record Noise(
        @Param(value = "The standard deviation of the noise.", defaultValue = "0.5", min = 0, max = 1e6)
        double sd) {

    void add(float[] values, int index, Rng random) {
        values[index] += (float) (sd * random.nextGaussian());
    }

    void add(float[] values, Layout.Span span, Rng random) {
        for (int i = span.from(); i < span.to(); i++) {
            add(values, i, random);
        }
    }

    Weights addToOneOf(List<Layout.Span> spans, Weights parent, Rng random) {
        return parent.edit(values -> add(values, random.pick(spans), random));
    }
}
