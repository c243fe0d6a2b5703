package org.clew.plugins.genetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Weights;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Crossover;
import org.clew.api.search.Direction;
import org.clew.api.search.Mutation;
import org.clew.testkit.AlgorithmContract;
import org.clew.testkit.TestContext;
import org.clew.testkit.TestRun;
import org.junit.jupiter.api.Test;

class GeneticTest extends AlgorithmContract<Genome> {
    private static final Crossover<Genome> EXCHANGE = (first, second, _) -> new Crossover.Children<>(second, first);
    private static final Mutation<Genome> NUDGE = (parent, context) -> ((Weights) parent)
            .edit(values -> values[0] += (float) context.random().nextGaussian());

    @Override
    protected Algorithm<Genome> create() {
        return genetic(7, new Genetic.Crossing(0.5, EXCHANGE), new Genetic.Mutating(0.8, NUDGE));
    }

    /** Everyone is a parent once, and the best of all survive. */
    private static Algorithm<Genome> genetic(int size, Genetic.Crossing crossing, Genetic.Mutating mutating) {
        return new Genetic()
                .create(new Genetic.Parameters(
                        size,
                        (count, context) -> Stream.generate(
                                        () -> context.model().random(context.random()))
                                .limit(count)
                                .toList(),
                        (_, count, _) -> IntStream.range(0, count).toArray(),
                        crossing,
                        mutating,
                        (parents, offspring, _) -> offspring.plus(parents).best(parents.size())));
    }

    private static double firstWeight(Genome genome) {
        return ((Weights) genome).get(0);
    }

    @Test
    void climbsInEitherDirection() {
        var context = TestContext.ofAnyGenome(1);
        assertThat(new TestRun<>(create(), context, GeneticTest::firstWeight)
                        .steps(50)
                        .best())
                .isLessThan(-15);
        assertThat(new TestRun<>(create(), context.with(Direction.MAXIMISE), GeneticTest::firstWeight)
                        .steps(50)
                        .best())
                .isGreaterThan(15);
    }

    @Test
    void scoresParentsAgainOnlyOnChangingMazes() {
        var context = TestContext.ofAnyGenome(1);
        assertThat(new TestRun<>(create(), context, GeneticTest::firstWeight)
                        .steps(3)
                        .evaluations())
                .isEqualTo(21);

        AtomicInteger difficulty = new AtomicInteger();
        var run = new TestRun<>(create(), context.withChangingMazes(true), _ -> difficulty.get()).steps(2);
        difficulty.set(5);
        assertThat(run.steps(1).evaluations()).isEqualTo(7 + 14 + 14);
        assertThat(run.best()).isEqualTo(5);
    }

    @Test
    void appliesOperatorsAtTheirRatesWithTheFitterParentFirst() {
        AtomicInteger crossings = new AtomicInteger();
        AtomicInteger mutations = new AtomicInteger();
        Crossover<Genome> crossover = (first, second, context) -> {
            assertThat(firstWeight(first)).isLessThanOrEqualTo(firstWeight(second));
            crossings.incrementAndGet();
            return EXCHANGE.cross(first, second, context);
        };
        Mutation<Genome> mutation = (parent, context) -> {
            mutations.incrementAndGet();
            return NUDGE.mutate(parent, context);
        };
        var algorithm = genetic(100, new Genetic.Crossing(0.3, crossover), new Genetic.Mutating(0.6, mutation));
        new TestRun<>(algorithm, TestContext.ofAnyGenome(1), GeneticTest::firstWeight).steps(100);
        assertThat(crossings.get() / 5000.0).isCloseTo(0.3, within(0.026));
        assertThat(mutations.get() / 10_000.0).isCloseTo(0.6, within(0.02));
    }

    @Test
    void measuresHowOftenChildrenImproveAndSurvive() {
        AtomicInteger calls = new AtomicInteger();
        Mutation<Genome> oneInFourHelps = (parent, _) ->
                ((Weights) parent).edit(values -> values[0] += calls.getAndIncrement() % 4 == 0 ? -100 : 100);
        var algorithm = genetic(8, new Genetic.Crossing(0, EXCHANGE), new Genetic.Mutating(1, oneInFourHelps));
        var measures = new TestRun<>(algorithm, TestContext.ofAnyGenome(1), GeneticTest::firstWeight)
                .steps(2)
                .measures();
        assertThat(measures).containsEntry("mutation-improved", 0.25).containsEntry("mutation-survived", 0.25);
        assertThat(measures.get("crossover-improved")).isNaN();
    }
}
