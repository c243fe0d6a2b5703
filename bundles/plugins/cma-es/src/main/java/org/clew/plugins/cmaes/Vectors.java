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

    /** Adds multiples of some vectors in their order, from an index on. Four share a pass, since the loops are short. */
    static void addScaled(double[] sum, double[] factors, double[][] vectors, int first, int end, int from) {
        int next = first;
        for (; next + 4 <= end; next += 4) {
            addFour(sum, factors, vectors, next, from);
        }
        for (; next < end; next++) {
            addScaled(sum, factors[next], vectors[next], from);
        }
    }

    private static void addFour(double[] sum, double[] factors, double[][] vectors, int first, int from) {
        double[] a = vectors[first];
        double[] b = vectors[first + 1];
        double[] c = vectors[first + 2];
        double[] d = vectors[first + 3];
        double ofA = factors[first];
        double ofB = factors[first + 1];
        double ofC = factors[first + 2];
        double ofD = factors[first + 3];
        for (int i = from; i < sum.length; i++) {
            sum[i] = sum[i] + ofA * a[i] + ofB * b[i] + ofC * c[i] + ofD * d[i];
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
