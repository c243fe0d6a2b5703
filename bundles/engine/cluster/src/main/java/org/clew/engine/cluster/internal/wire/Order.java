package org.clew.engine.cluster.internal.wire;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

/** What a submitter tells the process of a shift, which gives a {@link Report} for each. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public sealed interface Order {

    /** Keep these files in your copy of the results folder, unless you have them. */
    record Deliver(List<Piece> files) implements Order {}

    /** Load the plugins and read the configurations that were delivered. */
    record Prepare(String build, List<String> configurations) implements Order {}

    /**
     * Carry out a run.
     *
     * @param number by which reports are to name it
     * @param files what its folder holds so far
     */
    record Start(int number, String configuration, int repetition, List<Piece> files) implements Order {}

    /** Wait a moment, or until a run ends, and tell what is new. */
    record Poll() implements Order {}

    /** Bring every run to a checkpoint, and tell what is new. */
    record Stop() implements Order {}
}
