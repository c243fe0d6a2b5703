package org.clew.engine.store;

/** How an attempt compares with the world's reference baseline on the same maze (Němeček 2021, section 3.8.1). */
public enum Verdict {
    FASTER('+'),
    SAME('='),
    SLOWER('-');

    private final char letter;

    Verdict(char letter) {
        this.letter = letter;
    }

    /** An attempt that fails is slower, even where the baseline fails too. */
    public static Verdict of(Attempts attempts, Attempts baseline, int maze) {
        if (!attempts.solved()[maze]) {
            return SLOWER;
        }
        if (!baseline.solved()[maze] || attempts.steps()[maze] < baseline.steps()[maze]) {
            return FASTER;
        }
        return attempts.steps()[maze] == baseline.steps()[maze] ? SAME : SLOWER;
    }

    public char letter() {
        return letter;
    }
}
