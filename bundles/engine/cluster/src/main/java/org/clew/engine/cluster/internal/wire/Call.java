package org.clew.engine.cluster.internal.wire;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.UUID;

/** What a submitter asks of a worker. A shift is one worker's time on one experiment. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public sealed interface Call {

    /** What are you doing? */
    record Look() implements Call {}

    /** Begin a shift, unless another submitter has you. */
    record Hire(UUID shift, String experiment) implements Call {}

    /**
     * Pass an {@link Order} to the shift's process.
     *
     * @param runs those under way, for whoever looks
     */
    record Relay(UUID shift, int runs, byte[] order) implements Call {}

    /** End the shift. */
    record Dismiss(UUID shift) implements Call {}
}
