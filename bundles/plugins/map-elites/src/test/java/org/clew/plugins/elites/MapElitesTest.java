package org.clew.plugins.elites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.Measured;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Weights;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Crossover;
import org.clew.api.search.Direction;
import org.clew.api.search.FitnessMap;
import org.clew.api.search.FitnessMap.Cell;
import org.clew.api.search.Individual;
import org.clew.api.search.Mapped;
import org.clew.api.search.Search;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.testkit.AlgorithmContract;
import org.clew.testkit.TestContext;
import org.junit.jupiter.api.Test;

class MapElitesTest extends AlgorithmContract<Genome> {
    private static final Dimension X = new Dimension(Descriptor.END_X, 4, 0, Optional.of(4.0));
    private static final Dimension Y = new Dimension(Descriptor.END_Y, 2, 0, Optional.of(4.0));

    private final TestContext<Genome> context = TestContext.ofAnyGenome(1);

    @Override
    protected Algorithm<Genome> create() {
        return mapElites(
                new Dimension(Descriptor.REMAINING, 10, 0, Optional.empty()),
                new Dimension(Descriptor.PACE, 3, 0, Optional.empty()));
    }

    private static Algorithm<Genome> mapElites(Dimension across, Dimension up) {
        return new MapElites()
                .create(new MapElites.Parameters(
                        7,
                        across,
                        up,
                        (count, context) -> Stream.generate(
                                        () -> context.model().random(context.random()))
                                .limit(count)
                                .toList(),
                        Optional.of((first, second, _) -> new Crossover.Children<>(first, second)),
                        (parent, context) -> ((Weights) parent)
                                .edit(values ->
                                        values[0] += (float) context.random().nextGaussian())));
    }

    private Individual<Genome> ending(float x, float y, double score) {
        Outcome outcome = new Outcome(false, 1, 0, 0, 0, score, new float[] {9, 9, x, y});
        return new Individual<>(context.model().random(context.random()), new Evaluation(List.of(outcome)));
    }

    private static FitnessMap map(Search<Genome> search) {
        return ((Mapped) search).map();
    }

    @Test
    void aCellGoesOnlyToAStrictlyFitterChild() {
        Search<Genome> search = mapElites(X, Y).start(context);
        Individual<Genome> holder = ending(0.5f, 0, 3);
        search.tell(List.of(holder, ending(3, 3, 7), ending(-1, 1, Double.NaN)));
        search.tell(List.of(ending(0, 1, 3), ending(100, 2, 1)));

        assertThat(map(search).cells()).containsExactly(new Cell(0, 0, 3), new Cell(3, 1, 1));
        assertThat(search.population().getFirst()).isSameAs(holder);
        assertThat(((Measured) search).measures()).isEqualTo(Map.of("coverage", 0.25, "qd-score", 0.25 + 0.5));
    }

    @Test
    void aMaximisedFitnessIsSummedAsItIs() {
        Search<Genome> search = mapElites(X, Y).start(context.with(Direction.MAXIMISE));
        search.tell(List.of(ending(0, 0, 3), ending(0, 0, 5), ending(2, 0, 1), ending(3, 0, -4)));
        assertThat(((Measured) search).measures()).containsEntry("qd-score", 6.0);
    }

    @Test
    void aRangeWithNoEndGrowsAndItsElitesCompeteAgain() {
        Search<Genome> search = mapElites(new Dimension(Descriptor.END_X, 2, 0, Optional.empty()), Y)
                .start(context);
        search.tell(List.of(ending(0.5f, 0, 2), ending(1.7f, 0, 1)));
        assertThat(map(search).across().high()).isEqualTo(2);
        assertThat(map(search).cells()).hasSize(2);

        search.tell(List.of(ending(17, 0, 9), ending(Float.POSITIVE_INFINITY, 3, 4)));
        assertThat(map(search).across().high()).isEqualTo(20);
        assertThat(map(search).cells()).containsExactly(new Cell(0, 0, 1), new Cell(1, 0, 9), new Cell(1, 1, 4));
    }

    @Test
    void onChangingMazesElitesAreSimulatedAgainAndOldResultsForgotten() {
        Search<Genome> search = mapElites(X, Y).start(context.withChangingMazes(true));
        Individual<Genome> lucky = ending(0, 0, 0);
        search.tell(List.of(lucky));
        assertThat(search.ask().genomes()).hasSize(8).startsWith(lucky.genome());

        search.tell(List.of(ending(1, 0, 5)));
        assertThat(map(search).cells()).containsExactly(new Cell(1, 0, 5));
    }

    @Test
    void sidesThatMakeNoMapAreRefused() {
        assertThatThrownBy(() -> mapElites(X, X))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("same descriptor");
        assertThatThrownBy(() -> mapElites(X, new Dimension(Descriptor.PACE, 2, 1, Optional.of(1.0))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("above its min");
    }
}
