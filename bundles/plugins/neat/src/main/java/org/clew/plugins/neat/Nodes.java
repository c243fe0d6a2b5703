package org.clew.plugins.neat;

import org.clew.api.world.Signals;

/** The ids of a network's fixed nodes: 0 is the bias, then come the inputs, then the outputs. All others are hidden. */
record Nodes(int inputs, int outputs) {
    static final int BIAS = 0;
    /** The most hidden nodes in one genome. */
    static final int MAX_HIDDEN = 10_000;

    static Nodes of(Signals signals) {
        return new Nodes(signals.inputs().size(), signals.outputs().size());
    }

    int firstOutput() {
        return 1 + inputs;
    }

    int firstHidden() {
        return firstOutput() + outputs;
    }
}
