package org.clew.api.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.world.Evaluation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RankingTest {
    private static final List<Double> VALUES =
            List.of(0.0, -0.0, 1.0, 1.0, -3.0, 2.5, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    @ParameterizedTest
    @EnumSource
    void equalsAStableSortWithNanLast(Direction direction) {
        Rng random = Rng.of(1);
        for (int size = 0; size < 200; size++) {
            double[] fitness = DoubleStream.generate(
                            () -> random.chance(0.5) ? random.pick(VALUES) : random.nextGaussian())
                    .limit(size)
                    .toArray();
            int[] expected = IntStream.range(0, size)
                    .boxed()
                    .sorted((a, b) -> direction.prefers(fitness[a], fitness[b])
                            ? -1
                            : direction.prefers(fitness[b], fitness[a]) ? 1 : 0)
                    .mapToInt(Integer::intValue)
                    .toArray();
            assertThat(Ranking.of(fitness, direction)).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @EnumSource
    void nanNeverWins(Direction direction) {
        assertThat(VALUES).noneMatch(value -> direction.prefers(Double.NaN, value));
        assertThat(VALUES).allMatch(value -> value.isNaN() || direction.prefers(value, Double.NaN));
    }

    @Test
    void equalsShareTheMeanOfTheirPlaces() {
        double[] fitness = {3, 1, Double.NaN, 3, 0, 3, Double.NaN};
        Individual<Genome> anyone = new Individual<>(new Genome() {}, new Evaluation(List.of()));
        assertThat(new Population<>(Collections.nCopies(fitness.length, anyone), fitness, Direction.MINIMISE).places())
                .containsExactly(3, 1, 5.5, 3, 0, 3, 5.5);
    }
}
