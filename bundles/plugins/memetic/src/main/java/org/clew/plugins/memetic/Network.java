package org.clew.plugins.memetic;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.api.search.Workspace;

/** A feed-forward network with a softmax on its last layer's sums, and the gradient of its cross-entropy. */
final class Network {
    private final List<Layout.Layer> layers;
    private final Weights genome;
    private final double[] weights;
    private final double[] gradient;

    /** The inputs, then each layer's values, each followed by a 1 for the bias to multiply. */
    private final double[][] values;

    /** The loss's derivative by each of the values. */
    private final double[][] errors;

    Network(Weights genome) {
        this.genome = genome;
        layers = genome.layout().layers();
        weights = IntStream.range(0, genome.size()).mapToDouble(genome::get).toArray();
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
        int next = 0;
        for (int level = 1; level < values.length; level++) {
            for (int neuron = 0; neuron < values[level].length - 1; neuron++) {
                double sum = 0;
                for (double value : values[level - 1]) {
                    sum += weights[next++] * value;
                }
                values[level][neuron] = activation(level).apply(sum);
            }
        }
        return softmax(values[layers.size()]);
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
        System.arraycopy(chances, 0, errors[layers.size()], 0, chances.length);
        errors[layers.size()][action]--;
        int start = weights.length;
        for (int level = layers.size(); level > 0; level--) {
            double[] below = values[level - 1];
            double[] errorsBelow = errors[level - 1];
            Arrays.fill(errorsBelow, 0);
            for (int neuron = values[level].length - 2; neuron >= 0; neuron--) {
                double delta = errors[level][neuron] * activation(level).slope(values[level][neuron]);
                start -= below.length;
                for (int i = 0; i < below.length; i++) {
                    gradient[start + i] += delta * below[i];
                    errorsBelow[i] += delta * weights[start + i];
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
        if (!Arrays.stream(weights).allMatch(weight -> Float.isFinite((float) weight))) {
            return genome;
        }
        return genome.edit(edited -> {
            for (int i = 0; i < edited.length; i++) {
                edited[i] = (float) weights[i];
            }
        });
    }

    private Curve activation(int level) {
        return new Curve(
                level == layers.size()
                        ? Layout.Activation.LINEAR
                        : layers.get(level - 1).activation());
    }
}
