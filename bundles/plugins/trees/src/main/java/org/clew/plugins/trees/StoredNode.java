package org.clew.plugins.trees;

import java.util.List;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.api.world.Signals;
import org.jspecify.annotations.Nullable;

/** A subtree as it stands in files: a leaf has only outputs, and a test has all the rest. */
public record StoredNode(
        @Nullable Integer input,
        @Nullable Float threshold,
        @Nullable StoredNode low,
        @Nullable StoredNode high,
        Optional<List<Float>> outputs) {

    static StoredNode of(Node node) {
        return switch (node) {
            case Node.Leaf leaf -> new StoredNode(null, null, null, null, Optional.of(leaf.outputs()));
            case Node.Split split ->
                new StoredNode(split.input(), split.threshold(), of(split.low()), of(split.high()), Optional.empty());
        };
    }

    Node toNode(Signals signals) {
        if (outputs.isPresent() && input == null && threshold == null && low == null && high == null) {
            List<Float> values = outputs.get();
            if (values.size() != signals.outputs().size() || !values.stream().allMatch(StoredNode::isNumber)) {
                throw new BadInputException(
                        "a leaf has the outputs " + values + ": give one number for each of " + signals.outputs());
            }
            return new Node.Leaf(List.copyOf(values));
        }
        if (outputs.isPresent() || input == null || threshold == null || low == null || high == null) {
            throw new BadInputException(
                    "a node is neither leaf nor test: give either outputs, or input, threshold, low and high");
        }
        if (input < 0 || input >= signals.inputs().size() || !isNumber(threshold)) {
            throw new BadInputException("a test compares input " + input + " with " + threshold
                    + ": use an input from 0 to " + (signals.inputs().size() - 1) + " and a finite threshold");
        }
        return new Node.Split(input, threshold, low.toNode(signals), high.toNode(signals));
    }

    private static boolean isNumber(@Nullable Float value) {
        return value != null && Float.isFinite(value);
    }
}
