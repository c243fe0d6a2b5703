package org.clew.engine.store;

/** How the world's reference baseline did on a test set. */
public record BaselineResult(int format, TestResult result, Attempts attempts) {}
