package org.clew.api.search;

import java.util.Arrays;

/** A stable sort of indices by fitness. It runs in every generation, where boxing the indices would show. */
final class Ranking {
    private Ranking() {}

    static int[] of(double[] fitness, Direction direction) {
        // Adding 0 makes -0 equal to 0; NaN sorts last.
        double[] costs = new double[fitness.length];
        for (int i = 0; i < costs.length; i++) {
            costs[i] = (direction == Direction.MINIMISE ? fitness[i] : -fitness[i]) + 0.0;
        }
        double[] sorted = costs.clone();
        Arrays.sort(sorted);
        int[] ranking = new int[costs.length];
        int[] equalsPlaced = new int[costs.length];
        for (int member = 0; member < costs.length; member++) {
            int first = countBetter(sorted, costs[member]);
            ranking[first + equalsPlaced[first]++] = member;
        }
        return ranking;
    }

    private static int countBetter(double[] sorted, double cost) {
        int base = 0;
        for (int length = sorted.length; length > 1; length -= length / 2) {
            int middle = base + length / 2;
            base = Direction.MINIMISE.prefers(sorted[middle - 1], cost) ? middle : base;
        }
        return base;
    }
}
