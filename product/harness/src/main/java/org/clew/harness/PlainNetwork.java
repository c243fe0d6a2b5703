package org.clew.harness;

import java.util.Arrays;
import java.util.List;

/** A layered network for the grid, one neuron at a time. */
public final class PlainNetwork {
    private final float[] weights;
    private final boolean recurrent;
    private final boolean tanh;
    private final float[][] layers;
    private final float[] fresh;

    public PlainNetwork(float[] weights, List<Integer> hidden, boolean recurrent, boolean tanh) {
        this.weights = weights;
        this.recurrent = recurrent;
        this.tanh = tanh;
        layers = new float[hidden.size() + 2][];
        layers[0] = new float[recurrent ? 5 : 9];
        int widest = 3;
        for (int i = 0; i < hidden.size(); i++) {
            layers[i + 1] = new float[hidden.get(i)];
            widest = Math.max(widest, hidden.get(i));
        }
        layers[hidden.size() + 1] = new float[3];
        fresh = new float[widest];
    }

    float[] inputs() {
        return layers[0];
    }

    void forget() {
        for (float[] layer : layers) {
            Arrays.fill(layer, 0);
        }
    }

    /** The index of the largest output. */
    int decide() {
        int at = 0;
        for (int layer = 1; layer < layers.length; layer++) {
            at = fire(layers[layer - 1], layers[layer], at, layer < layers.length - 1);
        }
        float[] outputs = layers[layers.length - 1];
        int action = 0;
        float largest = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < outputs.length; i++) {
            if (outputs[i] > largest) {
                action = i;
                largest = outputs[i];
            }
        }
        return action;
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
