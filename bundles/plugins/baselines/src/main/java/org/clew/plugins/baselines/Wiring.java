package org.clew.plugins.baselines;

import java.util.List;
import org.clew.api.BadInputException;
import org.clew.api.world.Signals;

/** Finds a world's signals by name, and refuses a world that lacks one. */
record Wiring(Signals signals, String baseline) {
    int input(String name) {
        return find(signals.inputs(), name);
    }

    int output(String name) {
        return find(signals.outputs(), name);
    }

    double constant(String name) {
        Double value = signals.constants().get(name);
        if (value == null) {
            throw lacks(name);
        }
        return value;
    }

    private BadInputException lacks(String name) {
        return new BadInputException(
                baseline + " needs the signal '" + name + "', which this world lacks: choose another baseline");
    }

    private int find(List<String> names, String name) {
        int index = names.indexOf(name);
        if (index < 0) {
            throw lacks(name);
        }
        return index;
    }
}
