package org.clew.plugins.novelty;

/**
 * How far from the archive a behaviour must be to enter it. It adapts as in Lehman and Stanley's program.
 *
 * @param seen the behaviours in this round so far
 * @param added how many of them entered
 * @param idleRounds the rounds in a row in which none did
 */
record Threshold(double value, int seen, int added, int idleRounds) {
    private static final int MANY = 4;
    private static final double RISE = 1.2;
    private static final int PATIENCE = 10;
    private static final double FALL = 0.95;
    private static final double FLOOR = 0.25;

    Threshold after(boolean entered, int round) {
        int entries = added + (entered ? 1 : 0);
        if (seen + 1 < round) {
            return new Threshold(value, seen + 1, entries, idleRounds);
        }
        if (entries > 0) {
            return new Threshold(entries > MANY ? value * RISE : value, 0, 0, 0);
        }
        return idleRounds + 1 < PATIENCE
                ? new Threshold(value, 0, 0, idleRounds + 1)
                : new Threshold(Math.max(Math.min(FLOOR, value), value * FALL), 0, 0, 0);
    }
}
