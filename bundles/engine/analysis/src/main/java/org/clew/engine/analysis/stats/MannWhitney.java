package org.clew.engine.analysis.stats;

import org.apache.commons.statistics.inference.MannWhitneyUTest;

/**
 * The two-sided Mann-Whitney U test: exact for samples under 50 without ties, and otherwise corrected for ties and
 * continuity.
 *
 * @param u that of the first sample
 * @param a Vargha and Delaney's A: the chance that a value of the first sample is above one of the second, with ties
 *     counting half
 */
public record MannWhitney(double u, double p, double a) {

    /** All NaN if a sample is empty. */
    public static MannWhitney of(Sample first, Sample second) {
        if (first.isEmpty() || second.isEmpty()) {
            return new MannWhitney(Double.NaN, Double.NaN, Double.NaN);
        }
        MannWhitneyUTest.Result result = MannWhitneyUTest.withDefaults().test(first.values(), second.values());
        double u = result.getStatistic();
        double a = u / ((double) first.size() * second.size());
        // Where all values are equal, the normal approximation has no variance to divide by.
        return new MannWhitney(u, a == 0.5 ? 1 : Math.min(1, result.getPValue()), a);
    }
}
