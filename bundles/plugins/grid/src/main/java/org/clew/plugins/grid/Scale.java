package org.clew.plugins.grid;

/** The units of the inputs (Němeček 2021, section 2.3.3). */
enum Scale {
    NORMALISED(1, 1),
    RAW(180, -1);

    /** By here both series are 1 as floats. As a mask, it spares the hot loop a bounds check. */
    private static final int SATURATED = 63;

    private static final float[] FREE = series(0.5);
    private static final float[] VISITS = series(0.6);

    /** The input for a half turn. */
    final float halfTurn;

    /** The input for the visits to a cell behind a wall. */
    final float hiddenVisits;

    Scale(float halfTurn, float hiddenVisits) {
        this.halfTurn = halfTurn;
        this.hiddenVisits = hiddenVisits;
    }

    float free(int cells) {
        return this == RAW ? cells : FREE[Math.min(cells, SATURATED)];
    }

    /** The input for a count that {@link #oneMore} has given. */
    float visits(int count) {
        return this == RAW ? count : VISITS[count & SATURATED];
    }

    /** The count after another visit. It stops where more would make no difference. */
    int oneMore(int count) {
        return this == RAW ? count + 1 : Math.min(count + 1, SATURATED);
    }

    private static float[] series(double base) {
        float[] series = new float[SATURATED + 1];
        for (int k = 0; k < series.length; k++) {
            series[k] = (float) (1 - StrictMath.pow(base, k));
        }
        return series;
    }
}
