package org.clew.plugins.neat;

/**
 * A connection gene.
 *
 * @param innovation the same for the same two nodes throughout a run, and higher for links that arose later
 */
record Link(int innovation, int from, int to, float weight, boolean enabled) {
    /** With weights up to this, no sum overflows. */
    static final int MAX_WEIGHT = 1_000_000;

    Link withWeight(float changed) {
        return new Link(innovation, from, to, changed, enabled);
    }

    Link withEnabled(boolean changed) {
        return new Link(innovation, from, to, weight, changed);
    }
}
