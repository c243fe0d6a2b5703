package org.clew.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ActivationsTest {
    private static final int COUNT = 160_000;

    private final float[] sums = new float[COUNT];
    private final float[] results = new float[COUNT];

    @BeforeEach
    void spreadSums() {
        for (int i = 0; i < COUNT; i++) {
            sums[i] = (i - COUNT / 2f) / 3000;
        }
    }

    @Test
    void tanhAndSigmoidMatchTheExactFunctions() {
        Activations.tanh(sums, results, 0, COUNT);
        assertThat(worstError(StrictMath::tanh)).isLessThan(3e-7);
        Activations.sigmoid(sums, results, 0, COUNT, 4.924273f);
        assertThat(worstError(x -> 1 / (1 + StrictMath.exp(-4.924273 * x)))).isLessThan(3e-7);
    }

    @Test
    void valuesThatAreNotFiniteStayDefined() {
        float[] odd =
                Arrays.copyOf(new float[] {Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.NaN, 0, -2}, 16);
        Activations.tanh(odd, results, 0, 16);
        assertThat(Arrays.copyOf(results, 4)).containsExactly(1, -1, Float.NaN, 0);
    }

    private double worstError(DoubleUnaryOperator exact) {
        return IntStream.range(0, COUNT)
                .mapToDouble(i -> Math.abs(results[i] - exact.applyAsDouble(sums[i])))
                .max()
                .orElseThrow();
    }
}
