package org.clew.plugins.mutation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.clew.api.genome.Layout;

/** A hidden neuron, by its layer and its place in that layer. */
record HiddenNeuron(Layout layout, int layer, int place) {
    static List<HiddenNeuron> allOf(Layout layout) {
        List<HiddenNeuron> neurons = new ArrayList<>();
        for (int layer = 0; layer < layout.layers().size() - 1; layer++) {
            for (int place = 0; place < layout.layers().get(layer).neurons(); place++) {
                neurons.add(new HiddenNeuron(layout, layer, place));
            }
        }
        return neurons;
    }

    Layout.Span incoming() {
        return new Layout.Span(start(layer, place), start(layer, place + 1));
    }

    /** Visits the weights by which other neurons read this one: in the next layer, and in its own if that is recurrent. */
    void forEachOutgoing(IntConsumer index) {
        Layout.Layer own = layout.layers().get(layer);
        for (int reader = 0; own.recurrent() && reader < own.neurons(); reader++) {
            if (reader != place) {
                index.accept(start(layer, reader) + own.inputs() + place);
            }
        }
        for (int reader = 0; reader < layout.layers().get(layer + 1).neurons(); reader++) {
            index.accept(start(layer + 1, reader) + place);
        }
    }

    private int start(int ofLayer, int neuron) {
        return layout.layerSpans().get(ofLayer).from()
                + neuron * layout.layers().get(ofLayer).fanIn();
    }
}
