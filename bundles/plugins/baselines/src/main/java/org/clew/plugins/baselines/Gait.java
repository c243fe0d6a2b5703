package org.clew.plugins.baselines;

/**
 * How a robot follows a wall, in the world's units.
 *
 * @param gap its distance from the wall
 * @param speed the most units a step
 * @param turn the most degrees a step
 */
record Gait(double gap, double speed, double turn) {
    /** A sharper turn overshoots. */
    private static final double SHARPEST = 15;
    /** A robot with momentum can shed this much speed in one step. */
    static final double ACCELERATION = 0.5;

    /** It passes near enough to the middle of a cell to reach a goal there, and slowly enough to round a wall's end. */
    static Gait of(Wiring wiring, boolean momentum) {
        double cell = wiring.constant("cell-size");
        double offCentre = 0.4 * Math.min(wiring.constant("goal-radius"), cell / 4);
        double gap = Math.max(cell / 2 - offCentre, 1.15 * wiring.constant("radius"));
        double turn = Math.min(wiring.constant("turn"), SHARPEST);
        double speed = Math.min(wiring.constant("speed"), Math.min(gap / 16, 0.83 * gap * Math.toRadians(turn)));
        return new Gait(gap, momentum ? Math.min(speed, ACCELERATION) : speed, turn);
    }

    /** The steps of a whole circle round a wall's end. */
    double circle() {
        return 2 * Math.PI * gap / speed;
    }
}
