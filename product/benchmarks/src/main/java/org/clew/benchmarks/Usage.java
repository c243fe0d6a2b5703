package org.clew.benchmarks;

import java.nio.file.Path;

/**
 * What a command took.
 *
 * @param memory its largest resident set, in bytes
 * @param folder where it ran, which was empty before
 */
public record Usage(double seconds, double cpuSeconds, long memory, String out, String err, Path folder) {}
