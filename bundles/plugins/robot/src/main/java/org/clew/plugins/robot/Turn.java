package org.clew.plugins.robot;

/** A fixed angle, as its cosine and sine. */
record Turn(float cos, float sin) {
    /** Exact along the axes, and with equal parts along the diagonals. */
    static Turn of(double degrees) {
        double radians = Math.toRadians(degrees);
        return new Turn(tidy(StrictMath.cos(radians)), tidy(StrictMath.sin(radians)));
    }

    private static float tidy(double part) {
        return Math.abs(part) < 1e-12 ? 0 : (float) part;
    }
}
