package org.clew.testkit;

import java.util.Collections;
import java.util.List;
import org.clew.api.Rng;
import org.clew.api.Saved;
import org.clew.api.genome.Distances;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.world.Brain;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;

/** Networks of any layout, computed in the plainest way, for operators to be tried on. */
public record TestModel(Layout layout) implements Model<Weights> {
    /** A genome as it is stored. */
    public record Stored(float[] weights) {}

    /** 9 inputs, 4 hidden neurons and 3 outputs: 55 weights. */
    public TestModel() {
        this(new Layout(List.of(
                new Layout.Layer(9, 4, false, Layout.Activation.RELU),
                new Layout.Layer(4, 3, false, Layout.Activation.LINEAR))));
    }

    /** One linear neuron with so many weights, its bias included. */
    public static TestModel ofSize(int weights) {
        return new TestModel(new Layout(List.of(new Layout.Layer(weights - 1, 1, false, Layout.Activation.LINEAR))));
    }

    @Override
    public Signals signals() {
        return new Signals(
                Collections.nCopies(layout.layers().getFirst().inputs(), "input"),
                Collections.nCopies(layout.layers().getLast().neurons(), "output"),
                true);
    }

    @Override
    public Policy<Weights> policy(int lanes) {
        return Brain.policy(signals(), lanes, (genome, _) -> brain(genome));
    }

    /** The network, with an empty memory. */
    public Brain brain(Weights genome) {
        float[][] last = layout.layers().stream()
                .map(layer -> new float[layer.neurons()])
                .toArray(float[][]::new);
        return (inputs, outputs) -> {
            float[] values = inputs;
            for (int layer = 0; layer < last.length; layer++) {
                values = pass(genome, layer, values, last[layer]);
                last[layer] = values;
            }
            System.arraycopy(values, 0, outputs, 0, outputs.length);
        };
    }

    private float[] pass(Weights genome, int index, float[] inputs, float[] state) {
        Layout.Layer layer = layout.layers().get(index);
        int next = layout.layerSpans().get(index).from();
        float[] values = new float[layer.neurons()];
        for (int neuron = 0; neuron < values.length; neuron++) {
            float sum = 0;
            for (int i = 0; i < layer.fanIn() - 1; i++) {
                sum += genome.get(next++) * (i < inputs.length ? inputs[i] : state[i - inputs.length]);
            }
            sum += genome.get(next++);
            values[neuron] = switch (layer.activation()) {
                case RELU -> Math.max(0, sum);
                case TANH -> (float) StrictMath.tanh(sum);
                case SIGMOID -> (float) (1 / (1 + StrictMath.exp(-sum)));
                case LINEAR -> sum;
            };
        }
        return values;
    }

    /** Standard normal weights. */
    @Override
    public Weights random(Rng random) {
        float[] values = new float[layout.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) random.nextGaussian();
        }
        return Weights.of(layout, values);
    }

    @Override
    public Distances distances(List<Weights> genomes) {
        return Distances.pairwise(genomes, this::distance);
    }

    /** The layers' L1 distances, averaged. */
    public double distance(Weights one, Weights other) {
        double sum = 0;
        for (int i = 0; i < one.size(); i++) {
            sum += Math.abs(one.get(i) - other.get(i));
        }
        return sum / layout.layers().size();
    }

    @Override
    public Record store(Weights genome) {
        return new Stored(genome.toArray());
    }

    @Override
    public Weights load(Saved stored) {
        return Weights.of(layout, stored.as(Stored.class).weights());
    }
}
