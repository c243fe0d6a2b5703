package org.clew.plugins.neat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.genome.Model;
import org.clew.api.search.Algorithm;
import org.clew.testkit.AlgorithmContract;
import org.clew.testkit.TestContext;
import org.clew.testkit.TestRun;
import org.junit.jupiter.api.Test;

class NeatTest extends AlgorithmContract<NeatGenome> {
    @Override
    protected Algorithm<NeatGenome> create() {
        return new Neat().create(new Neat.Parameters(23, 2, Fixtures.SPECIES, Fixtures.MATING, Fixtures.WILD));
    }

    @Override
    protected Model<NeatGenome> model() {
        return Fixtures.MODEL;
    }

    @Test
    void keepsItsSizeWhenEverySpeciesStagnates() {
        TestRun<NeatGenome> run = new TestRun<>(create(), new TestContext<>(model(), Rng.of(1)), _ -> 0);
        for (int generation = 0; generation < 40; generation++) {
            assertThat(run.steps(1).search().population()).hasSize(23);
        }
    }

    @Test
    void neverLosesItsBest() {
        TestRun<NeatGenome> run = new TestRun<>(
                create(),
                new TestContext<>(model(), Rng.of(1)),
                genome -> Rng.of(genome.hashCode()).nextDouble());
        assertThat(Stream.generate(() -> -run.steps(1).best()).limit(40).toList())
                .isSorted();
    }
}
