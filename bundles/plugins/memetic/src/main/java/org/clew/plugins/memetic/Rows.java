package org.clew.plugins.memetic;

import java.util.stream.IntStream;

/**
 * Observations, each with the best action there. Equal rows are kept once.
 *
 * @param counts how often each row was seen
 */
public record Rows(float[][] inputs, int[] actions, int[] counts) {
    /** Which rows make an epoch. */
    public enum Use {
        ALL,
        UNIQUE
    }

    int weight(int row, Use use) {
        return use == Use.ALL ? counts[row] : 1;
    }

    /** The indices of an epoch's rows, in order. */
    int[] epoch(Use use) {
        return IntStream.range(0, counts.length)
                .flatMap(row -> IntStream.generate(() -> row).limit(weight(row, use)))
                .toArray();
    }
}
