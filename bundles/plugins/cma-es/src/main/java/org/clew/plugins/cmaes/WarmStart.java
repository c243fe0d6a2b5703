package org.clew.plugins.cmaes;

import java.util.Arrays;
import java.util.List;
import org.clew.api.Param;
import org.clew.api.genome.Weights;
import org.clew.api.search.Algorithm;

/** The warm start of Nomura et al. 2021, "Warm Starting CMA-ES for Hyperparameter Optimization". */
public record WarmStart(
        @Param(
                value = "The genomes that are scored first, from the budget; 0 for a cold start.",
                defaultValue = "0",
                min = 0,
                max = Algorithm.MAX_POPULATION)
        int samples,

        @Param(
                value = "The share of the samples that the distribution is fitted to.",
                defaultValue = "0.1",
                min = 0,
                max = 1)
        double best,

        @Param(
                value = "The standard deviation that is added in every direction.",
                defaultValue = "0.1",
                min = 1e-6,
                max = 1e4)
        double spread) {

    int eliteSize() {
        return Math.max(1, (int) (samples * best));
    }

    /** Their mean, and their covariance plus the spread squared on the diagonal. */
    Gaussian fit(List<Weights> elite) {
        int n = elite.getFirst().size();
        double[] mean = new double[n];
        elite.forEach(genome -> Arrays.setAll(mean, i -> mean[i] + genome.get(i) / (double) elite.size()));
        double[][] covariance = Gaussian.diagonal(n, spread * spread);
        double[] deviation = new double[n];
        for (Weights genome : elite) {
            Arrays.setAll(deviation, i -> genome.get(i) - mean[i]);
            for (int row = 0; row < n; row++) {
                Vectors.addScaled(covariance[row], deviation[row] / elite.size(), deviation, row);
            }
        }
        return Gaussian.of(mean, covariance);
    }
}
