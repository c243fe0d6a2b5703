package org.clew.engine.replay;

/** One agent's part in a race. */
public sealed interface Lane permits Recording, Lane.Refusal {

    String name();

    /** An agent that cannot go into this maze or world. */
    record Refusal(String name, String reason) implements Lane {}
}
