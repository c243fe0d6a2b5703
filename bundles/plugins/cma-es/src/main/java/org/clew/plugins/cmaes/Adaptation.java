package org.clew.plugins.cmaes;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.clew.plugins.cmaes.Gaussian.Sample;

/** The update of one generation, with the tutorial's default constants and its negative weights for the worse half. */
final class Adaptation {
    private final int n;
    private final double[] weights;
    private final double muEff;
    private final double cSigma;
    private final double dSigma;
    private final double cc;
    private final double c1;
    private final double cMu;
    private final double expectedLength;
    private final int generationsPerFactor;

    Adaptation(int n, int lambda) {
        this.n = n;
        double[] raw = new double[lambda];
        Arrays.setAll(raw, i -> StrictMath.log((lambda + 1) / 2.0) - StrictMath.log(i + 1)); // (49)
        double[] better = Arrays.copyOf(raw, lambda / 2);
        double[] worse = Arrays.copyOfRange(raw, lambda / 2, lambda);
        muEff = effectiveCount(better);
        cSigma = (muEff + 2) / (n + muEff + 5); // (55)
        dSigma = 1 + 2 * Math.max(0, Math.sqrt((muEff - 1) / (n + 1)) - 1) + cSigma;
        cc = (4 + muEff / n) / (n + 4 + 2 * muEff / n); // (56)
        c1 = 2 / ((n + 1.3) * (n + 1.3) + muEff); // (57)
        cMu = Math.min(1 - c1, 2 * (muEff - 2 + 1 / muEff) / ((n + 2.0) * (n + 2) + muEff)); // (58)
        double negativeSum = Math.min( // (50) to (52)
                Math.min(1 + c1 / cMu, 1 + 2 * effectiveCount(worse) / (muEff + 2)), (1 - c1 - cMu) / (n * cMu));
        Vectors.scale(better, 1 / sum(better), 0); // (53)
        Vectors.scale(worse, -negativeSum / sum(worse), 0);
        weights =
                DoubleStream.concat(Arrays.stream(better), Arrays.stream(worse)).toArray();
        expectedLength = Math.sqrt(n) * (1 - 1 / (4.0 * n) + 1 / (21.0 * n * n));
        // C changes so slowly that an older factor serves, which brings the cost per sample down to n squared.
        generationsPerFactor = Math.max(1, (int) (0.5 / (n * (c1 + cMu))));
    }

    static int defaultPopulation(int n) {
        return 4 + (int) (3 * StrictMath.log(n)); // (48)
    }

    int population() {
        return weights.length;
    }

    /** Moves the distribution toward the samples, which are given from best to worst. */
    Gaussian adapt(Gaussian old, List<Sample> ranked) {
        double[] z = new double[n];
        double[] y = new double[n];
        for (int i = 0; i < weights.length / 2; i++) {
            Vectors.addScaled(z, weights[i], ranked.get(i).z(), 0);
            Vectors.addScaled(y, weights[i], ranked.get(i).y(), 0); // (41)
        }
        Vectors.addScaled(old.mean(), old.sigma(), y, 0); // (42)
        extend(old.sigmaPath(), cSigma, z, 1); // (43)
        double length = Math.sqrt(Vectors.squaredLength(old.sigmaPath()));
        double settled = Math.sqrt(1 - StrictMath.pow(1 - cSigma, 2.0 * (old.age() + 1)));
        int hSigma = length / settled < (1.4 + 2.0 / (n + 1)) * expectedLength ? 1 : 0;
        extend(old.covariancePath(), cc, y, hSigma); // (45)
        reshape(old, ranked, (1 - hSigma) * cc * (2 - cc));
        Gaussian next =
                old.older(old.sigma() * StrictMath.exp(cSigma / dSigma * (length / expectedLength - 1))); // (44)
        return next.age() % generationsPerFactor == 0 ? next.factorised() : next;
    }

    private void extend(double[] path, double rate, double[] step, int gate) {
        Vectors.scale(path, 1 - rate, 0);
        Vectors.addScaled(path, gate * Math.sqrt(rate * (2 - rate) * muEff), step, 0);
    }

    /** Equations (46) and (47), a row at a time so that the row stays in the cache. */
    private void reshape(Gaussian gaussian, List<Sample> ranked, double delta) {
        double[] rates = new double[weights.length];
        Arrays.setAll(
                rates,
                i -> cMu
                        * weights[i]
                        * (weights[i] < 0
                                ? n / Vectors.squaredLength(ranked.get(i).z())
                                : 1));
        double kept = 1 + c1 * delta - c1 - cMu * sum(weights);
        double[] path = gaussian.covariancePath();
        double[][] steps = ranked.stream().map(Sample::y).toArray(double[][]::new);
        double[] factors = new double[steps.length];
        for (int row = 0; row < n; row++) {
            double[] entries = gaussian.covariance()[row];
            Vectors.scale(entries, kept, row);
            Vectors.addScaled(entries, c1 * path[row], path, row);
            for (int i = 0; i < rates.length; i++) {
                factors[i] = rates[i] * steps[i][row];
            }
            Vectors.addScaled(entries, factors, steps, 0, steps.length, row);
        }
    }

    private static double effectiveCount(double[] weights) {
        return sum(weights) * sum(weights) / Vectors.squaredLength(weights);
    }

    private static double sum(double[] values) {
        return Arrays.stream(values).sum();
    }
}
