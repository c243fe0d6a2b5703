package org.clew.plugins.cmaes;

/** Loops plain enough for the JIT to vectorise, and whose results do not depend on whether it does. */
final class Vectors {
    private Vectors() {}

    /** Adds a multiple of one vector to another, from an index on. */
    static void addScaled(double[] sum, double factor, double[] vector, int from) {
        for (int i = from; i < sum.length; i++) {
            sum[i] += factor * vector[i];
        }
    }

    static void scale(double[] vector, double factor, int from) {
        for (int i = from; i < vector.length; i++) {
            vector[i] *= factor;
        }
    }

    static double squaredLength(double[] vector) {
        double sum = 0;
        for (double value : vector) {
            sum += value * value;
        }
        return sum;
    }
}
