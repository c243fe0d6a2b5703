package org.clew.cli.internal;

import org.clew.api.world.Outcome;
import org.clew.engine.catalog.Names;

/** Why an attempt ended. */
enum Ending {
    GOAL("Solved in"),
    /** The world ended it before the step limit. */
    STUCK("Not solved: stuck after"),
    STEP_LIMIT("Not solved: still going at the limit of"),
    NO_WAY("Not solved, since no way leads to the goal, after");

    private final String phrase;

    Ending(String phrase) {
        this.phrase = phrase;
    }

    static Ending of(Outcome outcome, int maxSteps) {
        if (outcome.solved()) {
            return GOAL;
        }
        if (!Float.isFinite(outcome.closest())) {
            return NO_WAY;
        }
        return outcome.steps() < maxSteps ? STUCK : STEP_LIMIT;
    }

    String id() {
        return Names.hyphenate(name());
    }

    /** The words that go before a count of steps. */
    String phrase() {
        return phrase;
    }
}
