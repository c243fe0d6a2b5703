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

/** One layer of a {@link LayeredPolicy}. Neurons are summed in blocks, so that each input is read once for a whole block. */
final class DenseLayer {
    private static final int BLOCK = 5;

    /** A row of lanes for each neuron. */
    final float[] values;

    private final Layer shape;
    private final int firstWeight;
    private final int lanes;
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
        fanIn = shape.fanIn();
        places = new int[shape.neurons() * fanIn];
        // The spare sums of a short block read past its weights.
        weights = new float[places.length * lanes + BLOCK * WIDTH];
        values = new float[shape.neurons() * lanes];
        sources = new float[shape.recurrent() ? (fanIn - 1) * lanes : 0];
        Arrays.setAll(places, weight -> {
            int neuron = weight / fanIn;
            int first = neuron / BLOCK * BLOCK;
            return (first * fanIn + weight % fanIn * Math.min(BLOCK, shape.neurons() - first) + neuron - first) * WIDTH;
        });
    }

    void load(int lane, Weights genome) {
        int start = lane / WIDTH * WIDTH * places.length + lane % WIDTH;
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
        for (int first = 0; first < shape.neurons(); first += BLOCK) {
            sum(from, into, first, running);
        }
        switch (shape.activation()) {
            case TANH -> Activations.tanh(into, into, 0, values.length);
            case SIGMOID -> Activations.sigmoid(into, into, 0, values.length, 1);
            case RELU, LINEAR -> {}
        }
    }

    /** ReLU costs less here than a pass of its own. It gives 0 for NaN. */
    private void sum(float[] from, float[] into, int first, int running) {
        float[] w = weights;
        int neurons = Math.min(BLOCK, shape.neurons() - first);
        int column = neurons * WIDTH;
        boolean rectified = shape.activation() == Layout.Activation.RELU;
        for (int lane = 0; lane < running; lane += WIDTH) {
            int at = lane * places.length + first * fanIn * WIDTH;
            FloatVector zero = FloatVector.zero(FLOATS);
            FloatVector a = zero;
            FloatVector b = zero;
            FloatVector c = zero;
            FloatVector d = zero;
            FloatVector e = zero;
            for (int input = lane, end = (fanIn - 1) * lanes; input < end; input += lanes, at += column) {
                FloatVector x = FloatVector.fromArray(FLOATS, from, input);
                a = x.mul(FloatVector.fromArray(FLOATS, w, at)).add(a);
                c = x.mul(FloatVector.fromArray(FLOATS, w, at + 2 * WIDTH)).add(c);
                b = x.mul(FloatVector.fromArray(FLOATS, w, at + WIDTH)).add(b);
                if (neurons > 3) {
                    d = x.mul(FloatVector.fromArray(FLOATS, w, at + 3 * WIDTH)).add(d);
                    if (neurons > 4) {
                        e = x.mul(FloatVector.fromArray(FLOATS, w, at + 4 * WIDTH))
                                .add(e);
                    }
                }
            }
            a = FloatVector.fromArray(FLOATS, w, at).add(a);
            e = FloatVector.fromArray(FLOATS, w, at + 4 * WIDTH).add(e);
            b = FloatVector.fromArray(FLOATS, w, at + WIDTH).add(b);
            c = FloatVector.fromArray(FLOATS, w, at + 2 * WIDTH).add(c);
            d = FloatVector.fromArray(FLOATS, w, at + 3 * WIDTH).add(d);
            if (rectified) {
                a = zero.blend(a, a.compare(VectorOperators.GT, zero));
                b = zero.blend(b, b.compare(VectorOperators.GT, zero));
                c = zero.blend(c, c.compare(VectorOperators.GT, zero));
                d = zero.blend(d, d.compare(VectorOperators.GT, zero));
                e = zero.blend(e, e.compare(VectorOperators.GT, zero));
            }
            int out = first * lanes + lane;
            if (neurons > 3) {
                d.intoArray(into, out + 3 * lanes);
                if (neurons > 4) {
                    e.intoArray(into, out + 4 * lanes);
                }
            }
            // In a block of fewer than three, the spare sums are overwritten by the last real one.
            c.intoArray(into, out + Math.min(2, neurons - 1) * lanes);
            b.intoArray(into, out + Math.min(1, neurons - 1) * lanes);
            a.intoArray(into, out);
        }
    }
}
