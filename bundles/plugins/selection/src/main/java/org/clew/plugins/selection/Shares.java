package org.clew.plugins.selection;

import org.clew.api.search.Direction;
import org.clew.api.search.Population;

/** Turns fitness into shares of a {@link Wheel}. */
final class Shares {
    /** What the worst member gets, so that it keeps a chance. */
    private static final double MARGIN = 0.1;

    private Shares() {}

    /**
     * Costs get 1.1 max - f, as in Němeček's listing 2.3. Maximised fitness gets f - min + 0.1 (max - min), and negative
     * costs its mirror image. An infinitely good member takes all; NaN and an infinitely bad one get nothing.
     */
    static double[] of(Population<?> population) {
        double[] fitness = population.fitness();
        boolean minimised = population.direction() == Direction.MINIMISE;
        double sign = minimised ? 1 : -1;
        double best = Double.POSITIVE_INFINITY;
        double worst = Double.NEGATIVE_INFINITY;
        for (double value : fitness) {
            double cost = sign * value;
            best = cost < best ? cost : best;
            worst = cost > worst && cost < Double.POSITIVE_INFINITY ? cost : worst;
        }
        // Dividing first keeps differences and sums from overflowing.
        double scale = Math.max(Math.abs(best), Math.abs(worst));
        double margin = MARGIN * (minimised && best >= 0 ? 1 : worst / scale - best / scale);
        double[] shares = new double[fitness.length];
        for (int member = 0; member < shares.length; member++) {
            double cost = sign * fitness[member];
            if (best == worst || Double.isInfinite(best)) {
                shares[member] = cost == best ? 1 : 0;
            } else if (Double.isFinite(cost)) {
                shares[member] = worst / scale - cost / scale + margin;
            }
        }
        return shares;
    }
}
