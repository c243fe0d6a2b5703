package org.clew.engine.analysis.stats;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.clew.api.Rng;

/** The seeded percentile bootstrap of a median. */
final class Bootstrap {
    private static final int RESAMPLES = 2000;
    private static final long SEED = 1;

    /**
     * By sample size, the ranks of the two middle values of each resample. They do not depend on the values, so a
     * thousand samples of one size share one resampling.
     */
    private static final Map<Integer, int[]> MIDDLES = new ConcurrentHashMap<>();

    private Bootstrap() {}

    static Interval medianInterval(double[] sorted) {
        int[] middles = MIDDLES.computeIfAbsent(sorted.length, Bootstrap::resample);
        double[] medians = new double[RESAMPLES];
        Arrays.setAll(medians, draw -> (sorted[middles[2 * draw]] + sorted[middles[2 * draw + 1]]) / 2);
        Sample distribution = Sample.of(medians);
        return new Interval(distribution.quantile(0.025), distribution.quantile(0.975));
    }

    private static int[] resample(int size) {
        Rng rng = Rng.of(SEED, "bootstrap");
        int[] middles = new int[2 * RESAMPLES];
        int[] drawn = new int[size];
        for (int draw = 0; draw < RESAMPLES; draw++) {
            Arrays.fill(drawn, 0);
            for (int pick = 0; pick < size; pick++) {
                drawn[rng.nextInt(size)]++;
            }
            middles[2 * draw] = rankAt(drawn, (size - 1) / 2);
            middles[2 * draw + 1] = rankAt(drawn, size / 2);
        }
        return middles;
    }

    /** The rank at a place in a sorted resample, given how often each rank was drawn. */
    private static int rankAt(int[] drawn, int place) {
        int rank = 0;
        for (int seen = drawn[0]; seen <= place; seen += drawn[rank]) {
            rank++;
        }
        return rank;
    }
}
