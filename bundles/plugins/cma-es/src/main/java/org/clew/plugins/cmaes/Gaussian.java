package org.clew.plugins.cmaes;

import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.NonPositiveDefiniteMatrixException;
import org.apache.commons.math3.linear.RealMatrix;
import org.clew.api.Rng;

/**
 * The search distribution and its history. Samples come from a Cholesky factor rather than an eigendecomposition, which
 * searches as well at a fraction of the cost (Krause, Arbonès and Igel 2016). The arrays are changed in place.
 *
 * @param covariance the upper triangle of C
 * @param factor the upper triangular U with C = U'U, as of the last time that it was computed
 * @param age the generations since the start
 */
record Gaussian(
        double[] mean,
        double sigma,
        double[][] covariance,
        double[][] factor,
        double[] sigmaPath,
        double[] covariancePath,
        int age) {

    /** On a plateau sigma drifts freely. These bounds keep the samples finite, and apart where floats allow. */
    static final double MIN_SIGMA = 1e-10;

    static final double MAX_SIGMA = 1e8;

    /** Standard normal numbers z, and the step y = U'z that they give (38, 39). */
    record Sample(double[] z, double[] y) {}

    Gaussian {
        sigma = Math.clamp(sigma, MIN_SIGMA, MAX_SIGMA);
    }

    static Gaussian of(double[] mean, double[][] covariance) {
        return new Gaussian(mean, 1, covariance, covariance, new double[mean.length], new double[mean.length], 0)
                .factorised();
    }

    static double[][] diagonal(int n, double variance) {
        double[][] matrix = new double[n][n];
        for (int i = 0; i < n; i++) {
            matrix[i][i] = variance;
        }
        return matrix;
    }

    Sample sample(Rng random) {
        double[] z = new double[mean.length];
        double[] y = new double[mean.length];
        for (int i = 0; i < z.length; i++) {
            z[i] = random.nextGaussian();
        }
        // The factor is 0 below its diagonal, so a few rows can begin at the same column.
        for (int row = 0; row < z.length; row += 4) {
            Vectors.addScaled(y, z, factor, row, Math.min(row + 4, z.length), row);
        }
        return new Sample(z, y);
    }

    /** The point that a sample stands for (40). */
    void locate(Sample sample, float[] point) {
        for (int i = 0; i < point.length; i++) {
            point[i] = (float) (mean[i] + sigma * sample.y()[i]);
        }
    }

    Gaussian older(double newSigma) {
        return new Gaussian(mean, newSigma, covariance, factor, sigmaPath, covariancePath, age + 1);
    }

    /**
     * The same distribution with a fresh factor. Only sigma squared times C matters, so C's size is moved into sigma,
     * which keeps C from underflowing and makes sigma the weights' root mean square deviation.
     */
    Gaussian factorised() {
        int n = mean.length;
        double variance = 0;
        for (int i = 0; i < n; i++) {
            variance += Math.abs(covariance[i][i]) / n;
        }
        for (int i = 0; i < n; i++) {
            Vectors.scale(covariance[i], 1 / variance, i);
        }
        Vectors.scale(covariancePath, 1 / Math.sqrt(variance), 0);
        return new Gaussian(mean, sigma * Math.sqrt(variance), covariance, cholesky(), sigmaPath, covariancePath, age);
    }

    /** Rounding can leave an eigenvalue at or below 0; the diagonal is then raised until none is. */
    private double[][] cholesky() {
        for (double lift = 1e-12; ; lift *= 10) {
            try {
                return new CholeskyDecomposition(symmetric(), 0, 1e-14).getLT().getData();
            } catch (NonPositiveDefiniteMatrixException _) {
                for (int i = 0; i < mean.length; i++) {
                    covariance[i][i] += lift;
                }
            }
        }
    }

    private RealMatrix symmetric() {
        double[][] full = new double[mean.length][];
        for (int row = 0; row < full.length; row++) {
            full[row] = covariance[row].clone();
            for (int column = 0; column < row; column++) {
                full[row][column] = covariance[column][row];
            }
        }
        return new Array2DRowRealMatrix(full, false);
    }
}
