package org.clew.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;

class RngTest {

    @Test
    void gaussiansFollowTheNormalDistributionIntoItsTails() {
        int samples = 2_000_000;
        int bins = 36;
        long[] counts = new long[bins];
        Rng random = Rng.of(1);
        for (int i = 0; i < samples; i++) {
            counts[Math.clamp((long) Math.floor(4 * random.nextGaussian()) + bins / 2, 0, bins - 1)]++;
        }
        NormalDistribution normal = new NormalDistribution();
        double[] expected = IntStream.range(0, bins)
                .mapToDouble(bin -> samples
                        * normal.probability(
                                bin == 0 ? -50 : (bin - bins / 2.0) / 4,
                                bin == bins - 1 ? 50 : (bin + 1 - bins / 2.0) / 4))
                .toArray();
        assertThat(new ChiSquareTest().chiSquareTest(expected, counts)).isGreaterThan(0.001);
    }

    @Test
    void shufflesAreUniform() {
        Map<String, Long> orders = new TreeMap<>();
        Rng random = Rng.of(2);
        for (int i = 0; i < 24_000; i++) {
            orders.merge(Arrays.toString(random.permutation(4)), 1L, Long::sum);
        }
        double[] expected = DoubleStream.generate(() -> 1000).limit(24).toArray();
        assertThat(new ChiSquareTest()
                        .chiSquareTest(
                                expected,
                                orders.values().stream()
                                        .mapToLong(Long::longValue)
                                        .toArray()))
                .isGreaterThan(0.001);
    }

    @Test
    void eachPurposeHasItsOwnNumbers() {
        assertThat(Stream.of(
                                Rng.of(1),
                                Rng.of(2),
                                Rng.of(1, "a"),
                                Rng.of(1, "b"),
                                Rng.of(1, "a", "b"),
                                Rng.of(1, "ab"),
                                Rng.of(1, "b", "a"))
                        .map(Rng::nextLong))
                .doesNotHaveDuplicates();
    }

    @Test
    void aRestoredGeneratorGoesOnWhereTheSavedOneWas() {
        Rng saved = Rng.of(3);
        // Commons RNG keeps half of a long for the next int.
        saved.nextInt(10);
        Rng restored = Rng.of(4);
        restored.restore(saved.state());
        assertThat(restored.permutation(50)).isEqualTo(saved.permutation(50));
        assertThat(restored.nextGaussian()).isEqualTo(saved.nextGaussian());
    }
}
