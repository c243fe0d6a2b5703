package org.clew.plugins.grid;

/** The free cells and the visits that the agents of a {@link Crowd} sense (Němeček 2021, section 2.3.3). */
sealed interface Senses permits NormalisedSenses, RawSenses {
    /** Whether the table of {@link Visits} holds each cell's own count in these mazes, rather than its compass. */
    boolean counts(Atlas atlas);

    /** The agent of a lane has been put on its start. */
    void begin(int lane, Atlas atlas);

    /** The agents of some lanes have stepped forward. */
    void enter(long lanes, int running, Atlas atlas);

    /** Fills all inputs but the first. */
    void fill(int running);

    /** An attempt has moved to another lane. */
    default void move(int from, int to) {}
}
