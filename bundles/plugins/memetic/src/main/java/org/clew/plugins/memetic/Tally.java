package org.clew.plugins.memetic;

import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.clew.api.world.Frame;
import org.clew.api.world.Trace;

/** Counts the rows that attempts yield, in the order in which they are first seen. */
final class Tally {
    private final Map<Row, Integer> counts = new LinkedHashMap<>();

    /** A buffer, unlike an array, is equal to another with the same numbers. */
    private record Row(FloatBuffer inputs, int action) {}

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
