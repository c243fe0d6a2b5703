package org.clew.engine.store;

/** Where a run stands. */
public enum RunState {
    /** Not begun. */
    WAITING,
    RUNNING,
    /** Begun, or given more budget, but no process works on it. */
    STOPPED,
    FAILED,
    FINISHED
}
