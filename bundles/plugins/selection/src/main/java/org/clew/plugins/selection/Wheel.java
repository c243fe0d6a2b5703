package org.clew.plugins.selection;

import java.util.Arrays;
import org.clew.api.Rng;

/** A roulette wheel with a sector for each member. If no member has a share, all sectors are equal. */
final class Wheel {
    /** Where each sector ends. */
    private final double[] ends;

    private final double total;

    Wheel(double[] shares) {
        ends = new double[shares.length];
        double sum = 0;
        for (int member = 0; member < ends.length; member++) {
            sum += shares[member];
            ends[member] = sum;
        }
        if (sum == 0) {
            Arrays.setAll(ends, member -> member + 1);
        }
        total = ends[ends.length - 1];
    }

    /** Spins once, and reads off evenly spaced pointers. */
    int[] spinOnce(int pointers, Rng random) {
        int[] chosen = new int[pointers];
        double offset = random.nextDouble();
        double spacing = total / pointers;
        int member = 0;
        for (int pointer = 0; pointer < pointers; pointer++) {
            double position = (offset + pointer) * spacing;
            while (ends[member] <= position && ends[member] < total) {
                member++;
            }
            chosen[pointer] = member;
        }
        return chosen;
    }

    /** Spins anew for each choice. */
    int[] spinEach(int count, Rng random) {
        int[] chosen = new int[count];
        for (int spin = 0; spin < count; spin++) {
            chosen[spin] = sectorAt(random.nextDouble() * total);
        }
        return chosen;
    }

    /** Not {@link Arrays#binarySearch}, which may land on an empty sector. */
    private int sectorAt(double position) {
        int low = 0;
        int high = ends.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ends[middle] <= position) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
