package org.clew.plugins.es;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.genome.Layout;
import org.clew.api.world.Mirror;
import org.clew.api.world.Mirror.Image;

/**
 * Which weights of a network must equal others for it to treat left and right alike. Hidden neurons come in twins, and one
 * twin sees what the other would see in a mirror.
 */
final class Ties {
    private final Image[] images;

    private Ties(Image[] images) {
        this.images = images;
    }

    static Ties none() {
        return new Ties(new Image[0]);
    }

    static Ties of(Layout layout, Mirror mirror) {
        Image[] images = new Image[layout.size()];
        List<Image> below = mirror.inputs();
        for (int index = 0; index < layout.layers().size(); index++) {
            Layout.Layer layer = layout.layers().get(index);
            List<Image> neurons = index == layout.layers().size() - 1 ? mirror.outputs() : twins(layer.neurons());
            List<Image> sources = sources(layer, below, neurons);
            int first = layout.layerSpans().get(index).from();
            for (int weight = 0; weight < layer.neurons() * layer.fanIn(); weight++) {
                Image neuron = neurons.get(weight / layer.fanIn());
                Image source = sources.get(weight % layer.fanIn());
                images[first + weight] = new Image(
                        first + neuron.index() * layer.fanIn() + source.index(), neuron.negated() != source.negated());
            }
            below = neurons;
        }
        return new Ties(images);
    }

    /** Of two tied weights the later follows the earlier. One that is its own negation is 0. */
    void impose(double[] weights) {
        for (int i = 0; i < images.length; i++) {
            Image image = images[i];
            if (image.index() < i) {
                weights[i] = image.negated() ? -weights[image.index()] : weights[image.index()];
            } else if (image.index() == i && image.negated()) {
                weights[i] = 0;
            }
        }
    }

    /** The middle one of an odd number is its own twin. */
    private static List<Image> twins(int neurons) {
        return Image.at(
                IntStream.range(0, neurons).map(neuron -> neurons - 1 - neuron).toArray());
    }

    private static List<Image> sources(Layout.Layer layer, List<Image> below, List<Image> neurons) {
        List<Image> sources = new ArrayList<>(below);
        if (layer.recurrent()) {
            neurons.forEach(neuron -> sources.add(new Image(below.size() + neuron.index(), neuron.negated())));
        }
        sources.add(new Image(layer.fanIn() - 1, false));
        return sources;
    }
}
