package org.clew.harness;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A decision tree that is walked from its root at every step. */
public final class PlainTree implements Chooser {
    private final float[] inputs = new float[9];
    private final Node root;

    /** A leaf has no sides, and its index is that of an action rather than an input. */
    private record Node(
            int index,
            float threshold,
            @Nullable Node low,
            @Nullable Node high) {}

    /** From the genome of a controller file for the grid. */
    public PlainTree(JsonNode genome) {
        root = read(genome);
    }

    private static Node read(JsonNode stored) {
        if (stored.has("input")) {
            return new Node(
                    stored.get("input").intValue(),
                    stored.get("threshold").floatValue(),
                    read(stored.get("low")),
                    read(stored.get("high")));
        }
        float[] outputs = new float[stored.get("outputs").size()];
        for (int i = 0; i < outputs.length; i++) {
            outputs[i] = stored.get("outputs").get(i).floatValue();
        }
        return new Node(Chooser.largest(outputs, 0, outputs.length), 0, null, null);
    }

    @Override
    public void forget() {}

    @Override
    public float[] inputs() {
        return inputs;
    }

    @Override
    public int decide() {
        Node node = root;
        while (node.low != null && node.high != null) {
            node = inputs[node.index] > node.threshold ? node.high : node.low;
        }
        return node.index;
    }
}
