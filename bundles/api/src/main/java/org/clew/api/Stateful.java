package org.clew.api;

/** Implemented by any product that changes during a run, so that checkpoints hold its state. */
public interface Stateful {

    /**
     * The state as a record of numbers, strings, enums, arrays, lists, sorted maps, records, genomes and mazes. It is
     * written out at once, so it need not be a copy.
     */
    Record save();

    /** Takes up the state that {@link #save} gave, on a product that is newly created. */
    void restore(Saved saved);
}
