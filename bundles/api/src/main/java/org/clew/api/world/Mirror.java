package org.clew.api.world;

import java.util.Arrays;
import java.util.List;

/**
 * What becomes of each signal when the maze is seen in a mirror, so that left and right change places.
 *
 * @param inputs the image of each input, in order
 * @param outputs the image of each output
 */
public record Mirror(List<Image> inputs, List<Image> outputs) {
    public Mirror {
        inputs = List.copyOf(inputs);
        outputs = List.copyOf(outputs);
    }

    /**
     * The signal that takes over a signal's value, and whose image it is in turn.
     *
     * @param negated whether the value changes its sign, as an angle does
     */
    public record Image(int index, boolean negated) {
        /** Signals that change places and keep their signs. */
        public static List<Image> at(int... indices) {
            return Arrays.stream(indices)
                    .mapToObj(index -> new Image(index, false))
                    .toList();
        }
    }
}
