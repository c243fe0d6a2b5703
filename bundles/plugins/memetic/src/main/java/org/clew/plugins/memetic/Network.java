package org.clew.plugins.memetic;

import java.util.Arrays;
import java.util.List;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.api.search.Workspace;

/** A feed-forward network with a softmax on its last layer's sums, and the gradient of its cross-entropy. */
final class Network {
    /** Each layer's activation. The last layer's sums go to the softmax as they are. */
    private final Curve[] curves;

    private final Weights genome;
    private final double[] weights;
    private final double[] gradient;

    /** The inputs, then each layer's values, each followed by a 1 for the bias to multiply. */
    private final double[][] values;

    /** The loss's derivative by each of the values. */
    private final double[][] errors;

    Network(Weights genome) {
        this.genome = genome;
        List<Layout.Layer> layers = genome.layout().layers();
        curves = new Curve[layers.size()];
        Arrays.setAll(
                curves,
                i -> new Curve(
                        i == curves.length - 1
                                ? Layout.Activation.LINEAR
                                : layers.get(i).activation()));
        weights = new double[genome.size()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = genome.get(i);
        }
        gradient = new double[weights.length];
        values = new double[layers.size() + 1][];
        errors = new double[values.length][];
        for (int level = 0; level < values.length; level++) {
            int width = level == 0
                    ? layers.getFirst().inputs()
                    : layers.get(level - 1).neurons();
            values[level] = new double[width + 1];
            values[level][width] = 1;
            errors[level] = new double[width + 1];
        }
    }

    /** Small weights to learn from, uniform within 1 over the root of the layer's inputs, as in the thesis's PyTorch. */
    static Weights untrained(Workspace<Weights> workspace) {
        Weights any = workspace.model().random(workspace.random());
        return any.edit(values -> {
            for (Layout.Span neuron : any.layout().neuronSpans()) {
                double bound = 1 / Math.sqrt(neuron.to() - neuron.from() - 1);
                for (int i = neuron.from(); i < neuron.to(); i++) {
                    values[i] = (float) (bound * (2 * workspace.random().nextDouble() - 1));
                }
            }
        });
    }

    /** The chance of each action. The array holds one more number, and is overwritten by the next call. */
    double[] predict(float[] inputs) {
        for (int i = 0; i < inputs.length; i++) {
            values[0][i] = inputs[i];
        }
        int start = 0;
        for (int layer = 0; layer < curves.length; layer++) {
            double[] below = values[layer];
            double[] above = values[layer + 1];
            // Two neurons at a time, since these loops are so short that entering one costs as much as running it.
            for (int one = 0, last = above.length - 2; one <= last; one += 2) {
                int other = Math.min(one + 1, last);
                int gap = (other - one) * below.length;
                double oneSum = 0;
                double otherSum = 0;
                for (int i = 0; i < below.length; i++) {
                    oneSum += weights[start + i] * below[i];
                    otherSum += weights[start + gap + i] * below[i];
                }
                above[one] = curves[layer].apply(oneSum);
                above[other] = curves[layer].apply(otherSum);
                start += gap + below.length;
            }
        }
        return softmax(values[curves.length]);
    }

    private static double[] softmax(double[] sums) {
        int actions = sums.length - 1;
        double largest = sums[0];
        for (int i = 1; i < actions; i++) {
            largest = Math.max(largest, sums[i]);
        }
        double total = 0;
        for (int i = 0; i < actions; i++) {
            sums[i] = StrictMath.exp(sums[i] - largest);
            total += sums[i];
        }
        for (int i = 0; i < actions; i++) {
            sums[i] /= total;
        }
        return sums;
    }

    /** Adds one row's gradient to those since the last step. */
    void study(float[] inputs, int action) {
        double[] chances = predict(inputs);
        System.arraycopy(chances, 0, errors[curves.length], 0, chances.length);
        errors[curves.length][action]--;
        int start = weights.length;
        for (int layer = curves.length - 1; layer >= 0; layer--) {
            double[] below = values[layer];
            double[] errorsBelow = errors[layer];
            Arrays.fill(errorsBelow, 0);
            for (int neuron = values[layer + 1].length - 2; neuron >= 0; neuron--) {
                double delta = errors[layer + 1][neuron] * curves[layer].slope(values[layer + 1][neuron]);
                start -= below.length;
                if (layer > 0) {
                    for (int i = 0; i < below.length; i++) {
                        gradient[start + i] += delta * below[i];
                        errorsBelow[i] += delta * weights[start + i];
                    }
                } else if (delta != 0) {
                    for (int i = 0; i < below.length; i++) {
                        gradient[start + i] += delta * below[i];
                    }
                }
            }
        }
    }

    /** Steps against the summed gradient, and clears it. */
    void step(double rate) {
        for (int i = 0; i < weights.length; i++) {
            weights[i] -= rate * gradient[i];
            gradient[i] = 0;
        }
    }

    /** The weights as they now are, or as they were at first if the learning has diverged. */
    Weights toGenome() {
        for (double weight : weights) {
            if (!Float.isFinite((float) weight)) {
                return genome;
            }
        }
        return genome.edit(edited -> {
            for (int i = 0; i < edited.length; i++) {
                edited[i] = (float) weights[i];
            }
        });
    }
}
