package org.clew.plugins.elites;

import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.api.Param;
import org.clew.api.search.FitnessMap;

/** The parameters of one side of the map. */
public record Dimension(
        @Param("The figure, as its mean over the training mazes.")
        Descriptor descriptor,

        @Param(value = "The number of equal parts of its range.", defaultValue = "20", min = 1, max = 200)
        int bins,

        @Param(
                value = "The start of the range. Anything less counts as in the first part.",
                defaultValue = "0",
                min = -1e9,
                max = 1e9)
        double min,

        @Param(value = "Its end. If left out, the range grows to hold all that is found.", min = -1e9, max = 1e9)
        Optional<Double> max) {

    /** The lengths of a range that grows: these hundredths, times a power of ten. */
    private static final int[] ROUND = {10, 12, 15, 20, 25, 30, 40, 50, 60, 80};

    void check() {
        if (max.isPresent() && max.get() <= min) {
            throw new BadInputException("a descriptor's max must be above its min: raise it, or leave it out");
        }
    }

    /** The side, once the descriptor has been seen to reach so far. */
    FitnessMap.Side side(double reach) {
        return new FitnessMap.Side(descriptor.label, min, max.orElseGet(() -> min + roundedUp(reach - min)), bins);
    }

    /** The part of a side in which a value lies; the first for NaN. */
    static int bin(FitnessMap.Side side, double value) {
        return Math.clamp((long) ((value - side.low()) * side.bins() / (side.high() - side.low())), 0, side.bins() - 1);
    }

    private static double roundedUp(double length) {
        for (double decade = 1; ; decade *= 10) {
            for (int factor : ROUND) {
                if (factor * decade / 100 >= length) {
                    return factor * decade / 100;
                }
            }
        }
    }
}
