package org.clew.api.genome;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.clew.api.BadInputException;

/**
 * What each of the {@link Weights} belongs to. They run layer by layer and neuron by neuron: a neuron's input weights,
 * then its state weights if the layer is recurrent, then its bias.
 */
public final class Layout {
    public static final int MAX_WEIGHTS = 1_000_000;

    private final List<Layer> layers;
    private final List<Span> layerSpans;
    private final List<Span> neuronSpans;

    /** What a neuron does with its sum. */
    public enum Activation {
        RELU,
        TANH,
        SIGMOID,
        LINEAR
    }

    /** Neurons that all read the layer before, and their own last values if recurrent. */
    public record Layer(int inputs, int neurons, boolean recurrent, Activation activation) {

        /** The number of weights of one neuron, its bias included. */
        public int fanIn() {
            return inputs + (recurrent ? neurons : 0) + 1;
        }
    }

    /** The weights from one index up to, but not including, another. */
    public record Span(int from, int to) {}

    /**
     * Lays out the hidden layers and the output layer.
     *
     * @throws BadInputException if they have more than {@link #MAX_WEIGHTS}
     */
    public Layout(List<Layer> layers) {
        long size = layers.stream()
                .mapToLong(layer -> (long) layer.neurons() * layer.fanIn())
                .sum();
        if (size > MAX_WEIGHTS) {
            throw new BadInputException(
                    "this network has " + size + " weights and the limit is " + MAX_WEIGHTS + ": use smaller layers");
        }
        List<Span> ofLayers = new ArrayList<>();
        List<Span> ofNeurons = new ArrayList<>();
        int next = 0;
        for (Layer layer : layers) {
            ofLayers.add(new Span(next, next + layer.neurons() * layer.fanIn()));
            for (int neuron = 0; neuron < layer.neurons(); neuron++, next += layer.fanIn()) {
                ofNeurons.add(new Span(next, next + layer.fanIn()));
            }
        }
        this.layers = List.copyOf(layers);
        this.layerSpans = List.copyOf(ofLayers);
        this.neuronSpans = List.copyOf(ofNeurons);
    }

    public List<Layer> layers() {
        return layers;
    }

    /** The weights of each layer. */
    public List<Span> layerSpans() {
        return layerSpans;
    }

    /** The weights of each hidden and output neuron. */
    public List<Span> neuronSpans() {
        return neuronSpans;
    }

    /** The number of weights. */
    public int size() {
        return layerSpans.getLast().to();
    }

    /** The widths from inputs to outputs, such as {@code 9-4-3}. */
    @Override
    public String toString() {
        return layers.getFirst().inputs()
                + layers.stream().map(layer -> "-" + layer.neurons()).collect(Collectors.joining());
    }
}
