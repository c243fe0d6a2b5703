package org.clew.plugins.es;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.clew.api.Rng;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;

/** The points that a search moves among. A point holds each weight divided by its gain, and keeps the {@link Ties}. */
final class Space {
    private final Weights template;
    private final Ties ties;
    private final double[] gains;

    Space(Es.Parameters parameters, Model<Weights> model) {
        template = model.random(Rng.of(0));
        Layout layout = template.layout();
        ties = parameters.symmetric() ? Ties.of(layout, model.signals().mirror().orElseThrow()) : Ties.none();
        gains = new double[layout.size()];
        Arrays.fill(gains, 1);
        for (Layout.Span neuron :
                layout.neuronSpans().subList(0, layout.layers().getFirst().neurons())) {
            for (int input = 0; input < parameters.inputGains().size(); input++) {
                gains[neuron.from() + input] = parameters.inputGains().get(input);
            }
        }
    }

    double[] point(Weights network) {
        return tied(i -> network.get(i) / gains[i]);
    }

    double[] direction(Rng random) {
        return tied(_ -> random.nextGaussian());
    }

    Weights network(double[] point) {
        return network(point, point, 0);
    }

    /** The network that lies some way along a direction. */
    Weights network(double[] origin, double[] direction, double distance) {
        return template.edit(values -> {
            for (int i = 0; i < values.length; i++) {
                values[i] = (float) (gains[i] * (origin[i] + distance * direction[i]));
            }
        });
    }

    private double[] tied(IntToDoubleFunction entry) {
        double[] point = new double[gains.length];
        Arrays.setAll(point, entry);
        ties.impose(point);
        return point;
    }
}
