package org.clew.plugins.networks;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Layout.Layer;
import org.clew.api.genome.Weights;
import org.clew.api.world.Policy;
import org.jspecify.annotations.Nullable;

/**
 * A layered network in each lane, each with its own weights.
 *
 * <p>All values lie in one table with a row for each input and neuron, in order. A recurrent layer thus finds its own last
 * values right after its inputs, just as its state weights follow its input weights.
 */
final class LayeredPolicy implements Policy<Weights> {
    private final int lanes;
    private final DenseLayer[] layers;
    private final float[] values;
    private final int firstHidden;
    private final int firstOutput;
    private final boolean recurrent;
    private final @Nullable Weights[] loaded;

    LayeredPolicy(Layout layout, int lanes) {
        this.lanes = lanes;
        layers = new DenseLayer[layout.layers().size()];
        int row = 0;
        for (int i = 0; i < layers.length; i++) {
            Layer layer = layout.layers().get(i);
            layers[i] = new DenseLayer(layer, layout.layerSpans().get(i).from(), row, lanes);
            row += layer.inputs();
        }
        firstHidden = layout.layers().getFirst().inputs() * lanes;
        firstOutput = row * lanes;
        values = new float[firstOutput + layout.layers().getLast().neurons() * lanes];
        recurrent = layout.layers().getFirst().recurrent();
        loaded = new @Nullable Weights[lanes];
    }

    @Override
    public void begin(int lane, Weights genome, long seed) {
        load(lane, genome);
        if (recurrent) {
            for (int row = firstHidden; row < firstOutput; row += lanes) {
                values[row + lane] = 0;
            }
        }
    }

    @Override
    public void move(int from, int to) {
        load(to, requireNonNull(loaded[from]));
        for (int row = firstHidden; row < firstOutput; row += lanes) {
            values[row + to] = values[row + from];
        }
    }

    @Override
    public void act(float[] inputs, float[] outputs, int running) {
        System.arraycopy(inputs, 0, values, 0, firstHidden);
        for (DenseLayer layer : layers) {
            layer.fire(values, running);
        }
        System.arraycopy(values, firstOutput, outputs, 0, values.length - firstOutput);
    }

    @Override
    public Optional<float[]> memory(int lane) {
        float[] memory = new float[recurrent ? (firstOutput - firstHidden) / lanes : 0];
        for (int i = 0; i < memory.length; i++) {
            memory[i] = values[firstHidden + i * lanes + lane];
        }
        return Optional.of(memory);
    }

    float value(int row, int lane) {
        return values[row * lanes + lane];
    }

    private void load(int lane, Weights genome) {
        if (!genome.equals(loaded[lane])) {
            loaded[lane] = genome;
            for (DenseLayer layer : layers) {
                layer.load(lane, genome);
            }
        }
    }
}
