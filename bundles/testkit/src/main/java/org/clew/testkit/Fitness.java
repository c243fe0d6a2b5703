package org.clew.testkit;

import java.util.List;
import java.util.stream.DoubleStream;
import org.clew.api.Rng;

/** Fitness values to try operators on. */
final class Fitness {
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    private Fitness() {}

    static double[] random(int count, Rng random) {
        return DoubleStream.generate(() -> 10 * random.nextDouble())
                .limit(count)
                .toArray();
    }

    /** Those on which careless arithmetic breaks. */
    static List<double[]> awkward() {
        return List.of(
                new double[] {3},
                new double[] {2, 2, 2, 2, 2},
                new double[] {0, 0, 0, 0},
                new double[] {-3, -1, -2, -8},
                new double[] {-1, 0, 1},
                new double[] {1, Double.NaN, 3, Double.NaN},
                new double[] {Double.NaN, Double.NaN, Double.NaN},
                new double[] {INFINITY, 1, -INFINITY, 2},
                new double[] {INFINITY, INFINITY},
                new double[] {Double.MAX_VALUE, -Double.MAX_VALUE, Double.MAX_VALUE, Double.MIN_VALUE});
    }
}
