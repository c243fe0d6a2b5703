package org.clew.engine.replay;

import java.nio.file.Path;

/** A request to show the mazes of a test set that a run's champion did not solve. */
public record FailedMazes(Path run, String test) {}
