package org.clew.engine.analysis.stats;

/** A range of values, ends included. */
public record Interval(double low, double high) {}
