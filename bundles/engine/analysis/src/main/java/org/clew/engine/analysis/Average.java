package org.clew.engine.analysis;

/** How a curve sums up its runs. */
public enum Average {
    /** With a band between the quartiles. */
    MEDIAN,
    /** With a band of one standard error to either side. */
    MEAN
}
