package org.clew.api.world;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The inputs and outputs of an agent, by name and in order.
 *
 * @param discrete whether each output stands for an action and the largest wins. Otherwise outputs are amounts in [0, 1].
 * @param constants figures of the world that a hand-written agent may rely on, such as its top speed, by name
 * @param mirror how they change places in a mirror, if the world says so
 */
public record Signals(
        List<String> inputs,
        List<String> outputs,
        boolean discrete,
        Map<String, Double> constants,
        Optional<Mirror> mirror) {
    public Signals {
        inputs = List.copyOf(inputs);
        outputs = List.copyOf(outputs);
        constants = Collections.unmodifiableMap(new TreeMap<>(constants));
    }

    public Signals(List<String> inputs, List<String> outputs, boolean discrete, Map<String, Double> constants) {
        this(inputs, outputs, discrete, constants, Optional.empty());
    }

    public Signals(List<String> inputs, List<String> outputs, boolean discrete) {
        this(inputs, outputs, discrete, Map.of());
    }
}
