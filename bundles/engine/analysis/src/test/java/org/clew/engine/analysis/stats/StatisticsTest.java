package org.clew.engine.analysis.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

class StatisticsTest {

    private static JsonNode reference(String name) throws IOException {
        return new ObjectMapper()
                .readTree(StatisticsTest.class.getResource("/statistics.json").openStream())
                .get(name);
    }

    private static double[] numbers(JsonNode array) {
        return array.valueStream().mapToDouble(JsonNode::asDouble).toArray();
    }

    @Test
    void mannWhitneyAgreesWithSciPy() throws IOException {
        assertThat(reference("mann_whitney")).hasSize(5).allSatisfy(expected -> {
            Sample a = Sample.of(numbers(expected.get("a")));
            Sample b = Sample.of(numbers(expected.get("b")));
            MannWhitney test = MannWhitney.of(a, b);
            assertThat(test.u()).isEqualTo(expected.get("u").asDouble());
            assertThat(test.p()).isCloseTo(expected.get("p").asDouble(), within(1e-12));
            assertThat(test.a()).isCloseTo(expected.get("a12").asDouble(), within(1e-12));
            assertThat(MannWhitney.of(b, a).p()).isCloseTo(test.p(), within(1e-12));
            assertThat(MannWhitney.of(b, a).a()).isCloseTo(1 - test.a(), within(1e-12));
        });
    }

    @Test
    void fisherAgreesWithSciPy() throws IOException {
        assertThat(reference("fisher")).hasSize(3).allSatisfy(expected -> {
            IntFunction<Successes> side = index -> new Successes(
                    expected.get("successes").get(index).asInt(),
                    expected.get("runs").get(index).asInt());
            assertThat(side.apply(0).fisher(side.apply(1)))
                    .isCloseTo(expected.get("p").asDouble(), within(1e-12));
        });
    }

    @Test
    void holmAgreesWithItsDefinition() throws IOException {
        JsonNode expected = reference("holm");
        assertThat(Holm.adjust(numbers(expected.get("p"))))
                .containsExactly(numbers(expected.get("adjusted")), within(1e-12));
    }

    @Test
    void holmDoesNotCountATestThatWasNotMade() {
        assertThat(Holm.adjust(0.25, Double.NaN, 0.125)).containsExactly(0.25, Double.NaN, 0.25);
    }

    @Test
    void equalResultsAreNoEvidence() {
        assertThat(MannWhitney.of(Sample.of(100, 100, 100), Sample.of(100, 100)))
                .isEqualTo(new MannWhitney(3, 1, 0.5));
        assertThat(new Successes(0, 5).fisher(new Successes(0, 7))).isEqualTo(1);
        assertThat(new Successes(5, 5).fisher(new Successes(7, 7))).isEqualTo(1);
    }

    @Test
    void aSampleKeepsEqualValuesAndDropsOnlyNaN() {
        Sample sample = Sample.of(4, 1, Double.NaN, 4, 11);
        assertThat(sample.size()).isEqualTo(4);
        assertThat(sample.mean()).isEqualTo(5);
        assertThat(sample.sd()).isCloseTo(Math.sqrt(54.0 / 3), within(1e-12));
        assertThat(List.of(sample.quantile(0.25), sample.median(), sample.quantile(0.75)))
                .containsExactly(3.25, 4.0, 5.75);
    }

    @Test
    void tooFewRunsGiveNoFigure() {
        assertThat(List.of(
                        Sample.of().median(),
                        Sample.of().mean(),
                        Sample.of(3).sd(),
                        Sample.of(3).medianInterval().low(),
                        MannWhitney.of(Sample.of(), Sample.of(1)).p()))
                .allMatch(figure -> figure.isNaN());
    }

    @Test
    void theBootstrapFindsTheRanksThatTheBinomialGives() {
        // A resample's median is at most the kth of 15 values if 8 draws are: 0.4% for k = 3, 2.6% for 4, 8.8% for 5.
        Interval interval = Sample.of(
                        IntStream.rangeClosed(1, 15).asDoubleStream().toArray())
                .medianInterval();
        assertThat(interval.low()).isBetween(4.0, 5.0);
        assertThat(interval.high()).isBetween(11.0, 12.0);
    }

    @Test
    void theIntervalHoldsTheTrueMedianAbout95TimesIn100() {
        Rng rng = Rng.of(1);
        long held = Stream.generate(() -> Sample.of(DoubleStream.generate(rng::nextGaussian)
                                .limit(30)
                                .toArray())
                        .medianInterval())
                .limit(500)
                .filter(interval -> interval.low() < 0 && interval.high() > 0)
                .count();
        assertThat(held).isBetween(455L, 490L);
    }
}
