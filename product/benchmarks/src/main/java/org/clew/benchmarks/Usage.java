package org.clew.benchmarks;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/**
 * What a command took.
 *
 * @param memory its largest resident set, in bytes
 * @param folder where it ran, which was empty before
 */
public record Usage(double seconds, double cpuSeconds, long memory, String out, String err, Path folder) {
    /** The call whose time lies in the middle. */
    public static Usage median(List<Usage> calls) {
        return calls.stream()
                .sorted(Comparator.comparingDouble(Usage::seconds))
                .toList()
                .get(calls.size() / 2);
    }
}
