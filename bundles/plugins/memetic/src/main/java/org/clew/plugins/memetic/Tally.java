package org.clew.plugins.memetic;

import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.clew.api.world.Frame;
import org.clew.api.world.Trace;
import org.jspecify.annotations.Nullable;

/** Counts the rows that attempts yield, in the order in which they are first seen. */
final class Tally {
    private final Map<Row, Integer> counts = new LinkedHashMap<>();

    /** A buffer, unlike an array, is equal to another with the same numbers. */
    private record Row(FloatBuffer inputs, int action) {
        /** A buffer's own hash drops the fractions, which are all that most inputs have. Adding 0 makes -0 equal to 0. */
        @Override
        public int hashCode() {
            int hash = action;
            for (float input : inputs.array()) {
                hash = 31 * hash + Float.hashCode(input + 0f);
            }
            return hash;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Row row && action == row.action && inputs.equals(row.inputs);
        }
    }

    void add(Trace trace) {
        for (Frame frame : trace.frames()) {
            if (frame.advice() >= 0 && frame.inputs().length > 0) {
                counts.merge(new Row(FloatBuffer.wrap(frame.inputs()), frame.advice()), 1, Integer::sum);
            }
        }
    }

    Rows rows() {
        return new Rows(
                counts.keySet().stream().map(Tally::inputs).toArray(float[][]::new),
                counts.keySet().stream().mapToInt(Row::action).toArray(),
                counts.values().stream().mapToInt(Integer::intValue).toArray());
    }

    private static float[] inputs(Row row) {
        return row.inputs().array();
    }
}
