package org.clew.plugins.networks;

import java.util.ArrayList;
import java.util.List;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Layout.Activation;
import org.clew.api.genome.Layout.Layer;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.world.Signals;

/** Hidden layers and an output layer, which is never recurrent. */
record LayeredArchitecture(LayerParameters parameters, boolean hasMemory, Normal initialWeights)
        implements Architecture<Weights> {

    @Override
    public Model<Weights> model(Signals signals) {
        Activation hidden = switch (parameters.activation()) {
            case RELU -> Activation.RELU;
            case TANH -> Activation.TANH;
        };
        List<Layer> layers = new ArrayList<>();
        int inputs = signals.inputs().size();
        for (int neurons : parameters.hidden()) {
            layers.add(new Layer(inputs, neurons, hasMemory, hidden));
            inputs = neurons;
        }
        // Softmax would not change which output is the largest.
        layers.add(new Layer(
                inputs, signals.outputs().size(), false, signals.discrete() ? Activation.LINEAR : Activation.SIGMOID));
        return new LayeredModel(signals, new Layout(layers), initialWeights, parameters.distance());
    }
}
