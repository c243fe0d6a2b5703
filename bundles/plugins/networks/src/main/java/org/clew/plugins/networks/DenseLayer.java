package org.clew.plugins.networks;

import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;
import org.clew.api.genome.Layout.Layer;
import org.clew.api.genome.Weights;
import org.clew.kernels.Activations;

/** One layer of a {@link LayeredPolicy}. Neurons are summed four at a time, so that each input is read once for all four. */
final class DenseLayer {
    private static final int BLOCK = 4;

    private final Layer shape;
    private final int firstWeight;
    private final int firstRow;
    private final int lanes;
    private final int blocks;
    private final int fanIn;

    /** In the order of use: by vector of lanes, block of neurons, input, neuron in the block, and lane in the vector. */
    private final float[] weights;

    private final float[] sums;

    DenseLayer(Layer shape, int firstWeight, int firstRow, int lanes) {
        this.shape = shape;
        this.firstWeight = firstWeight;
        this.firstRow = firstRow;
        this.lanes = lanes;
        blocks = Math.ceilDiv(shape.neurons(), BLOCK);
        fanIn = shape.fanIn();
        weights = new float[blocks * BLOCK * fanIn * lanes];
        sums = new float[blocks * BLOCK * lanes];
    }

    void load(int lane, Weights genome) {
        int next = firstWeight;
        for (int neuron = 0; neuron < shape.neurons(); neuron++) {
            int at = start(lane / WIDTH, neuron / BLOCK) + neuron % BLOCK * WIDTH + lane % WIDTH;
            for (int input = 0; input < fanIn; input++) {
                weights[at + input * BLOCK * WIDTH] = genome.get(next++);
            }
        }
    }

    /** Reads this layer's inputs from the table of values, and writes its neurons into the rows after them. */
    void fire(float[] values, int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            for (int block = 0; block < blocks; block++) {
                sumBlock(values, lane, block);
            }
        }
        int offset = (firstRow + shape.inputs()) * lanes;
        int count = shape.neurons() * lanes;
        switch (shape.activation()) {
            case RELU -> Activations.relu(sums, values, offset, count);
            case TANH -> Activations.tanh(sums, values, offset, count);
            case SIGMOID -> Activations.sigmoid(sums, values, offset, count, 1);
            case LINEAR -> System.arraycopy(sums, 0, values, offset, count);
        }
    }

    private int start(int vector, int block) {
        return (vector * blocks + block) * fanIn * BLOCK * WIDTH;
    }

    private void sumBlock(float[] values, int lane, int block) {
        float[] w = weights;
        int at = start(lane / WIDTH, block);
        FloatVector a = FloatVector.zero(FLOATS);
        FloatVector b = a;
        FloatVector c = a;
        FloatVector d = a;
        int end = (firstRow + fanIn - 1) * lanes + lane;
        for (int input = firstRow * lanes + lane; input < end; input += lanes, at += BLOCK * WIDTH) {
            FloatVector x = FloatVector.fromArray(FLOATS, values, input);
            a = a.add(x.mul(FloatVector.fromArray(FLOATS, w, at)));
            b = b.add(x.mul(FloatVector.fromArray(FLOATS, w, at + WIDTH)));
            c = c.add(x.mul(FloatVector.fromArray(FLOATS, w, at + 2 * WIDTH)));
            d = d.add(x.mul(FloatVector.fromArray(FLOATS, w, at + 3 * WIDTH)));
        }
        int out = block * BLOCK * lanes + lane;
        a.add(FloatVector.fromArray(FLOATS, w, at)).intoArray(sums, out);
        b.add(FloatVector.fromArray(FLOATS, w, at + WIDTH)).intoArray(sums, out + lanes);
        c.add(FloatVector.fromArray(FLOATS, w, at + 2 * WIDTH)).intoArray(sums, out + 2 * lanes);
        d.add(FloatVector.fromArray(FLOATS, w, at + 3 * WIDTH)).intoArray(sums, out + 3 * lanes);
    }
}
