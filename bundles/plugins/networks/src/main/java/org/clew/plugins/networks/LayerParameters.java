package org.clew.plugins.networks;

import java.util.List;
import org.clew.api.Param;

/** The parameters of both kinds of layered network. */
public record LayerParameters(
        @Param(value = "The number of neurons in each hidden layer.", defaultValue = "[4]", min = 1, max = 10_000)
        List<Integer> hidden,

        @Param(value = "The activation of the hidden layers.", defaultValue = "relu")
        HiddenActivation activation,

        @Param(
                value = "How niching and diversity compare networks: by each layer's sum of absolute differences, or"
                        + " by its mean per weight. Either is averaged over the layers.",
                defaultValue = "layer-sum")
        Metric distance) {

    /** What a hidden neuron does with its sum. */
    public enum HiddenActivation {
        RELU,
        TANH
    }

    /** The thesis's formula, and what its prose suggests. */
    public enum Metric {
        LAYER_SUM,
        WEIGHT_MEAN
    }
}
