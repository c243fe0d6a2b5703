package org.clew.api.world;

import java.util.List;

/**
 * The inputs and outputs of an agent, by name and in order.
 *
 * @param discrete whether each output stands for an action and the largest wins. Otherwise outputs are amounts in [0, 1].
 */
public record Signals(List<String> inputs, List<String> outputs, boolean discrete) {

    public Signals {
        inputs = List.copyOf(inputs);
        outputs = List.copyOf(outputs);
    }
}
