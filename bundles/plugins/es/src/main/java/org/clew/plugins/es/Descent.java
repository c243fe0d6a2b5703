package org.clew.plugins.es;

/**
 * Where one search stands. A step is divided by the gradient's recent size, as in RMSProp but alike for all weights, since
 * the estimate's noise is the same in every direction. The arrays are changed in place.
 *
 * @param average of the recent centres, which is steadier than the last (Polyak and Juditsky 1992)
 * @param power the running mean of the squares of the gradient's entries
 * @param age the steps taken
 * @param cost what a {@link Race} holds against it so far
 */
record Descent(double[] centre, double[] average, double power, int age, double cost) {
    private static final int POWER_MEMORY = 100;

    /** On a plateau of failure the weights shrink by this factor, until the samples' changes make a difference again. */
    private static final double RETREAT = 0.7;

    static Descent from(double[] start) {
        return new Descent(start, start.clone(), 0, 0, 0);
    }

    Descent withCost(double newCost) {
        return new Descent(centre, average, power, age, newCost);
    }

    /** With no gradient, a search whose samples solve every maze stays where it is. */
    Descent step(double[] gradient, boolean solved, Es.Parameters parameters) {
        double squares = 0;
        for (double entry : gradient) {
            squares += entry * entry;
        }
        int steps = age + 1;
        double newPower = squares == 0 && solved
                ? power
                : power + (squares / gradient.length - power) / Math.min(steps, POWER_MEMORY);
        double length = parameters.rate() * parameters.sigma() / (1 + age / parameters.halfLife());
        double factor = newPower > 0 ? length / Math.sqrt(newPower) : 0;
        double kept = squares > 0 || solved ? 1 : RETREAT;
        double share = 1 / Math.max(1, parameters.averaging() * steps);
        for (int i = 0; i < centre.length; i++) {
            centre[i] = kept * centre[i] + factor * gradient[i];
            average[i] += share * (centre[i] - average[i]);
        }
        return new Descent(centre, average, newPower, steps, cost);
    }
}
