package org.clew.plugins.networks;

import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.kernels.Lanes;

/**
 * Rules out most pairs of genomes as neighbours at a fraction of the cost of measuring them. Each genome's scaled weights
 * are dealt into a few sums, and by the triangle inequality the sums lie no further apart than the genomes do.
 */
final class Sketches {
    private static final int SUMS = 8;

    private final int count;

    /** By vector of genomes, then sum, then genome in the vector. */
    private final float[] sums;

    /** For each vector of genomes, a bit for each that was not ruled out. */
    private final int[] close;

    /** What rounding can take from a distance, as a share, and add to the distance between sums. */
    private final float relativeError;

    private final float absoluteError;

    Sketches(List<Weights> genomes, List<Layout.Span> layers, float[] scales) {
        count = genomes.size();
        sums = new float[SUMS * Lanes.padded(count)];
        close = new int[Math.ceilDiv(count, WIDTH)];
        int size = layers.getLast().to();
        float[] factors = new float[Lanes.padded(size)];
        for (int layer = 0; layer < scales.length; layer++) {
            Arrays.fill(factors, layers.get(layer).from(), layers.get(layer).to(), scales[layer]);
        }
        float[] weights = new float[factors.length];
        float[] dealt = new float[2 * SUMS];
        float[] largest = new float[2 * SUMS];
        for (int member = 0; member < count; member++) {
            System.arraycopy(genomes.get(member).toArray(), 0, weights, 0, size);
            deal(weights, factors, dealt, largest);
            for (int sum = 0, at = start(member); sum < SUMS; sum++) {
                sums[at + sum * WIDTH] = dealt[sum] + dealt[SUMS + sum];
            }
        }
        float magnitude = 0;
        for (float part : largest) {
            magnitude += part;
        }
        relativeError = (size + 2 * SUMS) * 0x1p-22f;
        absoluteError = magnitude * (size / SUMS + SUMS) * 0x1p-22f;
    }

    /** Deals into twice as many sums, and raises each one's record for the sum of its terms' sizes. */
    private static void deal(float[] weights, float[] factors, float[] dealt, float[] largest) {
        for (int sum = 0; sum < 2 * SUMS; sum += WIDTH) {
            FloatVector total = FloatVector.zero(FLOATS);
            FloatVector magnitude = total;
            for (int i = sum; i < weights.length; i += 2 * SUMS) {
                FloatVector term =
                        FloatVector.fromArray(FLOATS, weights, i).mul(FloatVector.fromArray(FLOATS, factors, i));
                total = term.add(total);
                magnitude = term.abs().add(magnitude);
            }
            total.intoArray(dealt, sum);
            FloatVector record = FloatVector.fromArray(FLOATS, largest, sum);
            record.blend(magnitude, record.compare(VectorOperators.LT, magnitude))
                    .intoArray(largest, sum);
        }
    }

    /** Lists the genomes after a member that may lie within the radius of it, and gives their number. */
    int suspects(int member, float radius, int[] found) {
        int first = (member + 1) / WIDTH;
        screen(start(member), first, radius * (1 + relativeError) + absoluteError);
        int size = 0;
        for (int vector = first; vector < close.length; vector++) {
            for (int lanes = close[vector]; lanes != 0; lanes &= lanes - 1) {
                int other = vector * WIDTH + Integer.numberOfTrailingZeros(lanes);
                if (other > member && other < count) {
                    found[size++] = other;
                }
            }
        }
        return size;
    }

    private static int start(int member) {
        return member / WIDTH * WIDTH * SUMS + member % WIDTH;
    }

    private void screen(int own, int first, float cutoff) {
        for (int vector = first; vector < close.length; vector++) {
            FloatVector apart = FloatVector.zero(FLOATS);
            for (int row = 0; row < SUMS * WIDTH; row += WIDTH) {
                apart = FloatVector.fromArray(FLOATS, sums, vector * SUMS * WIDTH + row)
                        .sub(sums[own + row])
                        .abs()
                        .add(apart);
            }
            close[vector] =
                    (int) apart.compare(VectorOperators.GT, cutoff).not().toLong();
        }
    }
}
