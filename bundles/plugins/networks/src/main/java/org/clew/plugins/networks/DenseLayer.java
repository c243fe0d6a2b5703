package org.clew.plugins.networks;

import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Layout.Layer;
import org.clew.api.genome.Weights;
import org.clew.kernels.Activations;

/** One layer of a {@link LayeredPolicy}. Neurons are summed four at a time, so that each input is read once for all four. */
final class DenseLayer {
    private static final int BLOCK = 4;

    /** The weights that one input has in a block, for one vector of lanes. */
    private static final int COLUMN = BLOCK * WIDTH;

    /** A row of lanes for each neuron. */
    final float[] values;

    private final Layer shape;
    private final int firstWeight;
    private final int lanes;
    private final int blocks;
    private final int fanIn;

    /** In the order of use: by vector of lanes, block of neurons, input, neuron in the block, and lane in the vector. */
    private final float[] weights;

    /** Where each of the genome's weights goes, for the first lane. */
    private final int[] places;

    /** What a recurrent layer reads: its inputs, and then its own last values. */
    private final float[] sources;

    DenseLayer(Layer shape, int firstWeight, int lanes) {
        this.shape = shape;
        this.firstWeight = firstWeight;
        this.lanes = lanes;
        blocks = Math.ceilDiv(shape.neurons(), BLOCK);
        fanIn = shape.fanIn();
        weights = new float[blocks * BLOCK * fanIn * lanes];
        values = new float[shape.neurons() * lanes];
        sources = new float[shape.recurrent() ? (fanIn - 1) * lanes : 0];
        places = new int[shape.neurons() * fanIn];
        Arrays.setAll(places, weight -> {
            int neuron = weight / fanIn;
            return (neuron / BLOCK * fanIn + weight % fanIn) * COLUMN + neuron % BLOCK * WIDTH;
        });
    }

    void load(int lane, Weights genome) {
        int start = lane / WIDTH * blocks * fanIn * COLUMN + lane % WIDTH;
        for (int weight = 0; weight < places.length; weight++) {
            weights[start + places[weight]] = genome.get(firstWeight + weight);
        }
    }

    /** Writes a row for each neuron into a table, which for a recurrent layer is {@link #values}. */
    void fire(float[] inputs, float[] into, int running) {
        float[] from = inputs;
        if (shape.recurrent()) {
            System.arraycopy(inputs, 0, sources, 0, shape.inputs() * lanes);
            System.arraycopy(values, 0, sources, shape.inputs() * lanes, values.length);
            from = sources;
        }
        for (int block = 0; block < blocks; block++) {
            sum(from, into, block, running);
        }
        switch (shape.activation()) {
            case TANH -> Activations.tanh(into, into, 0, values.length);
            case SIGMOID -> Activations.sigmoid(into, into, 0, values.length, 1);
            case RELU, LINEAR -> {}
        }
    }

    /** ReLU costs less here than a pass of its own. It gives 0 for NaN. */
    private void sum(float[] from, float[] into, int block, int running) {
        float[] w = weights;
        int neurons = shape.neurons() - block * BLOCK;
        boolean rectified = shape.activation() == Layout.Activation.RELU;
        for (int lane = 0; lane < running; lane += WIDTH) {
            int at = (lane * blocks + block * WIDTH) * fanIn * BLOCK;
            FloatVector zero = FloatVector.zero(FLOATS);
            FloatVector a = zero;
            FloatVector b = zero;
            FloatVector c = zero;
            FloatVector d = zero;
            for (int input = lane, end = (fanIn - 1) * lanes; input < end; input += lanes, at += COLUMN) {
                FloatVector x = FloatVector.fromArray(FLOATS, from, input);
                a = x.mul(FloatVector.fromArray(FLOATS, w, at)).add(a);
                d = x.mul(FloatVector.fromArray(FLOATS, w, at + 3 * WIDTH)).add(d);
                b = x.mul(FloatVector.fromArray(FLOATS, w, at + WIDTH)).add(b);
                c = x.mul(FloatVector.fromArray(FLOATS, w, at + 2 * WIDTH)).add(c);
            }
            a = FloatVector.fromArray(FLOATS, w, at).add(a);
            d = FloatVector.fromArray(FLOATS, w, at + 3 * WIDTH).add(d);
            b = FloatVector.fromArray(FLOATS, w, at + WIDTH).add(b);
            c = FloatVector.fromArray(FLOATS, w, at + 2 * WIDTH).add(c);
            if (rectified) {
                a = zero.blend(a, a.compare(VectorOperators.GT, zero));
                b = zero.blend(b, b.compare(VectorOperators.GT, zero));
                c = zero.blend(c, c.compare(VectorOperators.GT, zero));
                d = zero.blend(d, d.compare(VectorOperators.GT, zero));
            }
            // Where the last block is short, its spare neurons are overwritten by the last real one.
            int out = block * BLOCK * lanes + lane;
            d.intoArray(into, out + Math.min(3, neurons - 1) * lanes);
            c.intoArray(into, out + Math.min(2, neurons - 1) * lanes);
            b.intoArray(into, out + Math.min(1, neurons - 1) * lanes);
            a.intoArray(into, out);
        }
    }
}
