package org.clew.engine.analysis.stats;

import org.apache.commons.statistics.inference.FisherExactTest;

/** How many of some runs succeeded. */
public record Successes(int count, int runs) {

    /** The two-sided p of Fisher's exact test; NaN if either side has no runs. */
    public double fisher(Successes other) {
        if (runs == 0 || other.runs == 0) {
            return Double.NaN;
        }
        int[][] table = {{count, runs - count}, {other.count, other.runs - other.count}};
        return Math.min(1, FisherExactTest.withDefaults().test(table).getPValue());
    }
}
