package org.clew.engine.runner;

import java.time.Duration;
import java.util.Optional;

/**
 * How far an experiment has come.
 *
 * @param share of all its work, counting every run alike
 * @param left an estimate, once there is enough to go on
 */
public record Progress(long finished, long runs, double share, Optional<Duration> left) {}
