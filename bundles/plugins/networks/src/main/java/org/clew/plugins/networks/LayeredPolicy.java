package org.clew.plugins.networks;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.api.world.Policy;
import org.jspecify.annotations.Nullable;

/** A layered network in each lane, each with its own weights. */
final class LayeredPolicy implements Policy<Weights> {
    private final int lanes;
    private final DenseLayer[] layers;

    /** The values of each recurrent layer. */
    private final float[][] memories;

    private final @Nullable Weights[] loaded;

    LayeredPolicy(Layout layout, int lanes) {
        this.lanes = lanes;
        layers = new DenseLayer[layout.layers().size()];
        Arrays.setAll(
                layers,
                i -> new DenseLayer(
                        layout.layers().get(i), layout.layerSpans().get(i).from(), lanes));
        memories = IntStream.range(0, layers.length)
                .filter(i -> layout.layers().get(i).recurrent())
                .mapToObj(i -> layers[i].values)
                .toArray(float[][]::new);
        loaded = new @Nullable Weights[lanes];
    }

    @Override
    public void begin(int lane, Weights genome, long seed) {
        load(lane, genome);
        for (float[] memory : memories) {
            for (int at = lane; at < memory.length; at += lanes) {
                memory[at] = 0;
            }
        }
    }

    @Override
    public void move(int from, int to) {
        load(to, requireNonNull(loaded[from]));
        for (float[] memory : memories) {
            for (int row = 0; row < memory.length; row += lanes) {
                memory[row + to] = memory[row + from];
            }
        }
    }

    @Override
    public void act(float[] inputs, float[] outputs, int running) {
        float[] from = inputs;
        for (int i = 0; i < layers.length; i++) {
            float[] into = i == layers.length - 1 ? outputs : layers[i].values;
            layers[i].fire(from, into, running);
            from = into;
        }
    }

    @Override
    public Optional<float[]> memory(int lane) {
        float[] all = {};
        for (float[] memory : memories) {
            int at = all.length;
            all = Arrays.copyOf(all, at + memory.length / lanes);
            for (int row = 0; row < memory.length; row += lanes) {
                all[at++] = memory[row + lane];
            }
        }
        return Optional.of(all);
    }

    /** A hidden layer's last values, with a row for each neuron. */
    float[] hidden(int layer) {
        return layers[layer].values;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the weights would cost as much as loading them.
    private void load(int lane, Weights genome) {
        if (genome != loaded[lane]) {
            loaded[lane] = genome;
            for (DenseLayer layer : layers) {
                layer.load(lane, genome);
            }
        }
    }
}
