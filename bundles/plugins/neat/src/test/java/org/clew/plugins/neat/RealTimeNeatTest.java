package org.clew.plugins.neat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.genome.Model;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Batch;
import org.clew.api.search.Direction;
import org.clew.api.search.Individual;
import org.clew.api.search.Search;
import org.clew.testkit.AlgorithmContract;
import org.clew.testkit.TestContext;
import org.clew.testkit.TestRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealTimeNeatTest extends AlgorithmContract<NeatGenome> {
    private final TestContext<NeatGenome> context = new TestContext<>(model(), Rng.of(1)).with(Direction.MAXIMISE);

    @Override
    protected Algorithm<NeatGenome> create() {
        return algorithm(20, 7);
    }

    @Override
    protected Model<NeatGenome> model() {
        return Fixtures.MODEL;
    }

    private static Algorithm<NeatGenome> algorithm(int population, int batch) {
        return new RealTimeNeat()
                .create(new RealTimeNeat.Parameters(
                        population, batch, 12, Fixtures.SPECIES, Fixtures.MATING, Fixtures.WILD));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 50})
    void keepsItsSize(int batch) {
        TestRun<NeatGenome> run = new TestRun<>(algorithm(20, batch), context, genome -> genome.hashCode() & 3);
        for (int step = 0; step < 40; step++) {
            assertThat(run.steps(1).search().population()).hasSize(20);
            assertThat(run.waiting().genomes()).hasSize(batch);
        }
    }

    @Test
    void theOldestGoesOnATieAndAWorseChildGoesAtOnce() {
        Search<NeatGenome> search = algorithm(5, 1).start(context);
        search.tell(scored(search.ask(), 0));
        List<Individual<NeatGenome>> children = new ArrayList<>();
        for (int fitness : new int[] {0, 0, 1, 1, 1, 1, 1}) {
            children.addFirst(scored(search.ask(), fitness).getFirst());
            search.tell(children.subList(0, 1));
            int kept = Math.min(5, children.size());
            assertThat(search.population().subList(0, kept)).isEqualTo(children.subList(0, kept));
        }
        search.tell(scored(search.ask(), 0));
        assertThat(search.population()).isEqualTo(children.subList(0, 5));
    }

    @Test
    void scoresItsMembersAgainOnNewMazes() {
        TestRun<NeatGenome> run = new TestRun<>(create(), context.withChangingMazes(true), _ -> 1);
        assertThat(Stream.generate(() -> run.steps(1).waiting()).limit(5).toList())
                .extracting(batch -> batch.genomes().size() + (batch.endsGeneration() ? "!" : ""))
                .containsExactly("20", "7", "7", "7!", "20");
    }

    @Test
    void movesTowardItsTargetOfSpecies() {
        Mutations mild = new Mutations(0.005, 0.1, 0.2, 0.6, 0.1, 0.05, 0.8, 0, 3);
        var settings = new RealTimeNeat.Parameters(100, 12, 12, Fixtures.SPECIES, Fixtures.MATING, mild);
        TestRun<NeatGenome> run = new TestRun<>(new RealTimeNeat().create(settings), context, _ -> 1).steps(300);
        double species = DoubleStream.generate(() -> run.steps(1).measures().get("species"))
                        .limit(200)
                        .sum()
                / 200;
        assertThat(species).isBetween(12.0, 20.0);
    }

    private static List<Individual<NeatGenome>> scored(Batch<NeatGenome> batch, double fitness) {
        return batch.genomes().stream()
                .map(genome -> TestContext.individual(genome, fitness, 3))
                .toList();
    }
}
