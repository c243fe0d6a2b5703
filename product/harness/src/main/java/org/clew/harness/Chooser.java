package org.clew.harness;

/** A controller as {@link PlainGrid} drives it. */
public interface Chooser {
    /** Begins an attempt. */
    void forget();

    /** Where the senses are to be written. */
    float[] inputs();

    /** The index of the action. */
    int decide();

    /** The index of the largest of some values, counted from the first of them. The earliest wins a tie. */
    static int largest(float[] values, int from, int count) {
        int action = 0;
        float largest = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            if (values[from + i] > largest) {
                action = i;
                largest = values[from + i];
            }
        }
        return action;
    }
}
