package org.clew.api.search;

/** Which way is better. */
public enum Direction {
    MINIMISE,
    MAXIMISE;

    /** Whether one value is strictly better than another. NaN is worse than any number. */
    public boolean prefers(double value, double other) {
        return (this == MINIMISE ? value < other : value > other) || (Double.isNaN(other) && !Double.isNaN(value));
    }
}
