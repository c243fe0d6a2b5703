package org.clew.harness;

import java.util.Arrays;
import java.util.List;
import org.clew.api.world.Brain;

/** A layered network, one neuron at a time. */
public final class PlainNetwork implements Brain, Chooser {
    private final float[] weights;
    private final boolean recurrent;
    private final boolean tanh;
    private final float[][] layers;
    private final float[] fresh;

    /** A network for the grid. */
    public PlainNetwork(float[] weights, List<Integer> hidden, boolean recurrent, boolean tanh) {
        this(weights, recurrent ? 5 : 9, hidden, 3, recurrent, tanh);
    }

    public PlainNetwork(
            float[] weights, int inputs, List<Integer> hidden, int outputs, boolean recurrent, boolean tanh) {
        this.weights = weights;
        this.recurrent = recurrent;
        this.tanh = tanh;
        layers = new float[hidden.size() + 2][];
        layers[0] = new float[inputs];
        int widest = outputs;
        for (int i = 0; i < hidden.size(); i++) {
            layers[i + 1] = new float[hidden.get(i)];
            widest = Math.max(widest, hidden.get(i));
        }
        layers[hidden.size() + 1] = new float[outputs];
        fresh = new float[widest];
    }

    @Override
    public float[] inputs() {
        return layers[0];
    }

    @Override
    public void forget() {
        for (float[] layer : layers) {
            Arrays.fill(layer, 0);
        }
    }

    /** Answers with amounts, as the robot needs them. */
    @Override
    public void act(float[] inputs, float[] outputs) {
        System.arraycopy(inputs, 0, layers[0], 0, inputs.length);
        decide();
        for (int i = 0; i < outputs.length; i++) {
            outputs[i] = 1 / (1 + (float) Math.exp(-layers[layers.length - 1][i]));
        }
    }

    @Override
    public int decide() {
        int at = 0;
        for (int layer = 1; layer < layers.length; layer++) {
            at = fire(layers[layer - 1], layers[layer], at, layer < layers.length - 1);
        }
        float[] outputs = layers[layers.length - 1];
        return Chooser.largest(outputs, 0, outputs.length);
    }

    private int fire(float[] inputs, float[] neurons, int firstWeight, boolean hidden) {
        boolean stateful = hidden && recurrent;
        float[] into = stateful ? fresh : neurons;
        int at = firstWeight;
        for (int neuron = 0; neuron < neurons.length; neuron++) {
            float sum = 0;
            for (float input : inputs) {
                sum += weights[at++] * input;
            }
            for (int i = 0; stateful && i < neurons.length; i++) {
                sum += weights[at++] * neurons[i];
            }
            sum += weights[at++];
            into[neuron] = !hidden ? sum : tanh ? (float) Math.tanh(sum) : sum > 0 ? sum : 0;
        }
        if (stateful) {
            System.arraycopy(fresh, 0, neurons, 0, neurons.length);
        }
        return at;
    }
}
