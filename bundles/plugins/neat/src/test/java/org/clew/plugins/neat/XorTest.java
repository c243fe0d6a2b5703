package org.clew.plugins.neat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.search.Direction;
import org.clew.api.search.Individual;
import org.clew.api.search.Search;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;
import org.clew.testkit.TestContext;
import org.junit.jupiter.api.Test;

/** Stanley and Miikkulainen's NEAT solved XOR in 100 of 100 runs, in 4,755 evaluations on average. */
class XorTest {
    private static final NeatModel MODEL = new NeatModel(new Signals(List.of("a", "b"), List.of("xor"), false), false);
    private static final int[] WANTED = {0, 1, 1, 0};
    private static final int GENERATIONS = 100;

    private final Policy<NeatGenome> policy = MODEL.policy(16);

    @Test
    void nearlyEveryRunSucceedsSoon() {
        Neat.Parameters settings = new Neat.Parameters(
                150,
                15,
                new Speciation(3, 16, 0.3, new Compatibility(1, 1, 0.4)),
                new Mating(0.2, 0.25, 0.001, 0.4, 0.2),
                new Mutations(0.03, 0.3, 0, 0.8, 0.01, 0.01, 2.5, 0.1, 8));
        IntSummaryStatistics successes = successes(settings, 0);
        assertThat(successes.getCount()).isGreaterThanOrEqualTo(95);
        assertThat(successes.getAverage()).isLessThanOrEqualTo(6000);
    }

    IntSummaryStatistics successes(Neat.Parameters settings, int firstSeed) {
        return IntStream.range(firstSeed, firstSeed + 100)
                .flatMap(seed -> evaluations(settings, seed).stream())
                .summaryStatistics();
    }

    /** Counts whole generations. */
    private OptionalInt evaluations(Neat.Parameters settings, int seed) {
        Search<NeatGenome> search =
                new Neat().create(settings).start(new TestContext<>(MODEL, Rng.of(seed)).with(Direction.MAXIMISE));
        for (int generation = 1; generation <= GENERATIONS; generation++) {
            List<Individual<NeatGenome>> results = new ArrayList<>();
            for (NeatGenome genome : search.ask().genomes()) {
                float[] answers = answers(genome);
                double sum = 0;
                double worst = 0;
                for (int i = 0; i < 4; i++) {
                    sum += Math.abs(answers[i] - WANTED[i]);
                    worst = Math.max(worst, Math.abs(answers[i] - WANTED[i]));
                }
                if (worst < 0.5) {
                    return OptionalInt.of(generation * settings.population());
                }
                results.add(TestContext.individual(genome, (4 - sum) * (4 - sum), 1));
            }
            search.tell(results);
        }
        return OptionalInt.empty();
    }

    /** One case in each lane, with enough steps for the signal to pass every node. */
    private float[] answers(NeatGenome genome) {
        float[] inputs = new float[32];
        float[] outputs = new float[16];
        for (int lane = 0; lane < 4; lane++) {
            policy.begin(lane, genome, 0);
            inputs[lane] = lane & 1;
            inputs[16 + lane] = lane >> 1;
        }
        for (int steps = policy.memory(0).orElseThrow().length; steps > 0; steps--) {
            policy.act(inputs, outputs, 4);
        }
        return outputs;
    }
}
