package org.clew.plugins.es;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.genome.Weights;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Direction;
import org.clew.api.search.Individual;
import org.clew.api.search.Initialization;
import org.clew.api.search.Search;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.testkit.AlgorithmContract;
import org.clew.testkit.TestContext;
import org.clew.testkit.TestModel;
import org.clew.testkit.TestRun;
import org.junit.jupiter.api.Test;

class EsTest extends AlgorithmContract<Weights> {
    private static final Initialization<Weights> RANDOM =
            (count, context) -> Stream.generate(() -> context.model().random(context.random()))
                    .limit(count)
                    .toList();
    private static final Race ALONE = new Race(1, 100, 1);

    @Override
    protected Algorithm<Weights> create() {
        return es(3, List.of(), new Race(3, 4, 1), RANDOM);
    }

    private static Algorithm<Weights> es(
            int pairs, List<Double> gains, Race race, Initialization<Weights> initialization) {
        return new Es().create(new Es.Parameters(pairs, initialization, 0.1, gains, 0.6, 100, 0.2, false, race));
    }

    private static double offCentre(Weights weights) {
        return IntStream.range(0, weights.size())
                .mapToDouble(i -> (weights.get(i) - 2) * (weights.get(i) - 2))
                .average()
                .orElseThrow();
    }

    @Test
    void findsTheBottomOfANoisyBowlInEitherDirection() {
        for (Direction direction : Direction.values()) {
            Rng noise = Rng.of(2);
            int sign = direction == Direction.MINIMISE ? 1 : -1;
            TestRun<Weights> run = new TestRun<>(
                    es(16, List.of(), ALONE, RANDOM),
                    TestContext.of(1).with(direction),
                    genome -> sign * offCentre(genome) + 0.02 * noise.nextGaussian());
            assertThat(offCentre(run.steps(800).search().population().getFirst().genome()))
                    .isLessThan(0.01);
        }
    }

    @Test
    void leavesAPlateau() {
        Initialization<Weights> farOut =
                (_, context) -> List.of(context.model().random(Rng.of(1)).edit(values -> Arrays.fill(values, 50)));
        TestRun<Weights> run = new TestRun<>(
                es(16, List.of(), ALONE, farOut), TestContext.of(1), genome -> Math.min(3, offCentre(genome)));
        assertThat(run.steps(400).best()).isLessThan(0.05);
    }

    @Test
    void staysWhereEverySampleSolvesEveryMaze() {
        Search<Weights> search = es(2, List.of(), ALONE, RANDOM).start(TestContext.of(1));
        Evaluation solved = new Evaluation(List.of(new Outcome(true, 9, 0, 0, 9, 0.1, new float[0])));
        List<Weights> first = search.ask().genomes();
        search.tell(
                first.stream().map(genome -> new Individual<>(genome, solved)).toList());
        assertThat(search.ask().genomes().getLast()).isEqualTo(first.getLast());
    }

    @Test
    void aRaceHalvesTheFieldAndKeepsTheSearchInTheDeeperValley() {
        Initialization<Weights> spread = (count, context) -> IntStream.range(0, count)
                .mapToObj(start ->
                        context.model().random(Rng.of(1)).edit(values -> Arrays.fill(values, start == 7 ? 2 : -20)))
                .toList();
        TestRun<Weights> run =
                new TestRun<>(es(2, List.of(), new Race(9, 4, 2), spread), TestContext.of(1), EsTest::offCentre);
        assertThat(Stream.generate(() -> run.steps(4).measures().get("searches"))
                        .limit(4))
                .containsExactly(5.0, 3.0, 2.0, 2.0);
        assertThat(run.best()).isLessThan(0.1);
    }

    @Test
    void aGainScalesTheChangesToOneInputsWeights() {
        List<Double> gains = List.of(1.0, 8.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0);
        List<Weights> plain = firstBatch(List.of());
        List<Weights> scaled = firstBatch(gains);
        assertThat(scaled.getLast()).isEqualTo(plain.getLast());
        for (int i = 0; i < plain.getFirst().size(); i++) {
            double ratio = (scaled.get(0).get(i) - scaled.get(1).get(i))
                    / (plain.get(0).get(i) - plain.get(1).get(i));
            assertThat(Math.round(ratio)).as("weight %d", i).isEqualTo(i < 40 && i % 10 == 1 ? 8 : 1);
        }
    }

    private static List<Weights> firstBatch(List<Double> gains) {
        return es(1, gains, ALONE, RANDOM).start(TestContext.of(1)).ask().genomes();
    }

    @Test
    void refusesWhatDoesNotFitTheWorld() {
        assertThatThrownBy(() -> new Es.Product(new Es.Parameters(1, RANDOM, 1, List.of(2.0), 1, 1, 0, false, ALONE))
                        .check(new TestModel()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("9 inputs");
        assertThatThrownBy(() -> new Es.Product(new Es.Parameters(1, RANDOM, 1, List.of(), 1, 1, 0, true, ALONE))
                        .check(new TestModel()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("left and right");
    }
}
