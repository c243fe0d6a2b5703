package org.clew.cli.internal;

import org.clew.api.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How many threads carry out runs. */
final class ThreadsOption {
    private static final int MAX_THREADS = 1024;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The number of threads, which never changes the results. Default: one for each core.")
    @Nullable
    Integer given;

    int count() {
        int count = given == null ? Runtime.getRuntime().availableProcessors() : given;
        if (count < 1 || count > MAX_THREADS) {
            throw new BadInputException("--threads must be from 1 to " + MAX_THREADS + ", not " + count);
        }
        return count;
    }
}
