package org.clew.engine.cluster.internal.wire;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What a worker says to a {@link Call}. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public sealed interface Answer {

    /** It has no shift, or not the one that was named. */
    record Free() implements Answer {}

    record Hired() implements Answer {}

    record Busy(String experiment, int runs) implements Answer {}

    /** The {@link Report} of the shift's process. */
    record Relayed(byte[] report) implements Answer {}

    /** The shift's process has ended, or cannot start. */
    record Crashed(String how) implements Answer {}
}
