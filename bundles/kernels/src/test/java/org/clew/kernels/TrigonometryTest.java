package org.clew.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TrigonometryTest {
    @Test
    void agreesWithStrictMath() {
        float[] degrees = new float[80_000];
        for (int i = 0; i < degrees.length; i++) {
            degrees[i] = (i - 40_000) * (i % 2 == 0 ? 0.0113f : 24.9f);
        }
        float[] cosines = new float[degrees.length];
        float[] sines = new float[degrees.length];
        Trigonometry.directions(degrees, cosines, sines, degrees.length);
        double worst = 0;
        for (int i = 0; i < degrees.length; i++) {
            double radians = Math.toRadians(degrees[i]);
            worst = Math.max(worst, Math.abs(cosines[i] - StrictMath.cos(radians)));
            worst = Math.max(worst, Math.abs(sines[i] - StrictMath.sin(radians)));
        }
        assertThat(worst).isLessThan(2e-7);
    }

    @Test
    void isExactAlongTheAxes() {
        float[] degrees = Arrays.copyOf(new float[] {0, 90, 180, -90, -180, 450}, 16);
        float[] cosines = new float[16];
        float[] sines = new float[16];
        Trigonometry.directions(degrees, cosines, sines, 6);
        assertThat(Arrays.copyOf(cosines, 6)).containsExactly(new float[] {1, 0, -1, 0, -1, 0}, within(0f));
        assertThat(Arrays.copyOf(sines, 6)).containsExactly(new float[] {0, 1, 0, -1, 0, 1}, within(0f));
    }
}
