package org.clew.engine.analysis.stats;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Holm's step-down correction for several tests at once. */
public final class Holm {
    private Holm() {}

    /** The corrected p of each test, in the order given. NaN is no test: it stays, and does not count. */
    public static double[] adjust(double... p) {
        List<Integer> rising = IntStream.range(0, p.length)
                .filter(test -> !Double.isNaN(p[test]))
                .boxed()
                .sorted(Comparator.comparingDouble(test -> p[test]))
                .toList();
        double[] adjusted = p.clone();
        double highest = 0;
        for (int rank = 0; rank < rising.size(); rank++) {
            int test = rising.get(rank);
            highest = Math.max(highest, Math.min(1, (rising.size() - rank) * p[test]));
            adjusted[test] = highest;
        }
        return adjusted;
    }
}
