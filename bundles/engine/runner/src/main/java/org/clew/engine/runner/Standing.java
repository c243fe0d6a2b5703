package org.clew.engine.runner;

import org.clew.engine.store.RunState;

/**
 * How a run fares.
 *
 * @param progress the share of its budget that is spent
 * @param message why it failed or seems to hang; otherwise empty
 * @param badInput whether it failed through a fault of the experiment
 */
public record Standing(RunState state, double progress, String message, boolean badInput) {

    public static Standing of(RunState state, double progress) {
        return new Standing(state, progress, "", false);
    }

    public boolean hasEnded() {
        return state != RunState.WAITING && state != RunState.RUNNING;
    }
}
