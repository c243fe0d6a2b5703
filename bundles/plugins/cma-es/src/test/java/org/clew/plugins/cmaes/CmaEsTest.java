package org.clew.plugins.cmaes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Initialization;
import org.clew.testkit.AlgorithmContract;
import org.clew.testkit.TestContext;
import org.clew.testkit.TestModel;
import org.clew.testkit.TestRun;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CmaEsTest {
    static final WarmStart COLD = new WarmStart(0, 0.1, 0.1);
    static final Initialization<Weights> RANDOM =
            (count, context) -> Stream.generate(() -> context.model().random(context.random()))
                    .limit(count)
                    .toList();

    private static Algorithm<Weights> cmaEs(WarmStart start, boolean restarts) {
        return new CmaEs().create(new CmaEs.Parameters(Optional.empty(), RANDOM, 1, start, restarts));
    }

    private static TestContext<Weights> context(int weights) {
        return new TestContext<>(TestModel.ofSize(weights), Rng.of(1));
    }

    @Nested
    class FromCold extends AlgorithmContract<Weights> {
        @Override
        protected Algorithm<Weights> create() {
            return cmaEs(COLD, true);
        }
    }

    @Nested
    class FromWarm extends AlgorithmContract<Weights> {
        @Override
        protected Algorithm<Weights> create() {
            return cmaEs(new WarmStart(40, 0.1, 0.1), false);
        }
    }

    @ParameterizedTest
    @CsvSource({"55, 16", "91, 17"})
    void thePopulationGrowsWithTheLogarithmOfTheWeights(int weights, int population) {
        assertThat(cmaEs(COLD, true).start(context(weights)).ask().genomes()).hasSize(population);
    }

    @Test
    void aWarmStartSamplesAroundTheBest() {
        Layout layout = TestModel.ofSize(2).layout();
        List<Weights> samples = Stream.of(
                        new float[] {50, 0}, new float[] {1, 12}, new float[] {60, 0}, new float[] {3, 8})
                .map(values -> Weights.of(layout, values))
                .toList();
        var parameters =
                new CmaEs.Parameters(Optional.of(4000), (_, _) -> samples, 1, new WarmStart(4, 0.5, 0.5), false);
        var run = new TestRun<>(new CmaEs().create(parameters), context(2), genome -> genome.get(0)).steps(1);
        assertThat(run.evaluations()).isEqualTo(4);
        assertThat(mean(run, genome -> genome.get(0))).isCloseTo(2, within(0.1));
        assertThat(mean(run, genome -> genome.get(1))).isCloseTo(10, within(0.15));
        assertThat(mean(run, genome -> Math.pow(genome.get(0) - 2, 2))).isCloseTo(1 + 0.25, within(0.1));
        assertThat(mean(run, genome -> Math.pow(genome.get(1) - 10, 2))).isCloseTo(4 + 0.25, within(0.35));
        assertThat(mean(run, genome -> (genome.get(0) - 2) * (genome.get(1) - 10)))
                .isCloseTo(-2, within(0.2));
    }

    private static double mean(TestRun<Weights> run, ToDoubleFunction<Weights> figure) {
        return run.waiting().genomes().stream().mapToDouble(figure).average().orElseThrow();
    }

    @Test
    void staysFiniteOnAPlateauASlopeAndARidge() {
        List<ToDoubleFunction<Weights>> landscapes =
                List.of(_ -> 1, genome -> genome.get(0), genome -> Math.abs(genome.get(0) - genome.get(1)));
        for (var landscape : landscapes) {
            var run = new TestRun<>(cmaEs(COLD, false), context(4), landscape).steps(5000);
            assertThat(mean(run, genome -> genome.get(0) + genome.get(3))).isFinite();
        }
    }

    @Test
    void mendsACovarianceWithANegativeEigenvalue() {
        double[][] factor = Gaussian.of(new double[2], new double[][] {{1, 1 + 1e-9}, {0, 1}})
                .factor();
        assertThat(factor[0]).containsExactly(new double[] {1, 1}, within(1e-6));
        assertThat(factor[1][1]).isStrictlyBetween(0.0, 1e-3);
    }

    @Test
    void restartsWithTwiceThePopulationAndResumesAfterwards() {
        var run = new TestRun<>(cmaEs(COLD, true), context(4), _ -> 1).steps(30);
        assertThat(run.measures()).containsEntry("restarts", 1.0);
        run.resume(cmaEs(COLD, true));
        assertThat(run.steps(1).waiting().genomes()).hasSize(16);
    }

    @Test
    void neverRestartsOnChangingMazes() {
        var run = new TestRun<>(cmaEs(COLD, true), context(4).withChangingMazes(true), _ -> 1).steps(30);
        assertThat(run.measures()).containsEntry("restarts", 0.0);
    }

    @Test
    void refusesANetworkWhoseCovarianceWouldNotFit() {
        assertThatThrownBy(() -> ((CmaEs.Product) cmaEs(COLD, true)).check(TestModel.ofSize(2001)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("2001");
    }
}
