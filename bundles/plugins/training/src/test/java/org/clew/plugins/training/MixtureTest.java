package org.clew.plugins.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeSource;
import org.clew.api.search.Training;
import org.clew.testkit.TrainingContract;
import org.junit.jupiter.api.Test;

class MixtureTest extends TrainingContract {
    @Override
    protected Training create() {
        return mixture(5, 2, Fixtures.source(4), Fixtures.source(5));
    }

    private static Training mixture(int count, int keepFailed, MazeSource... sources) {
        return new Mixture().create(new Mixture.Parameters(List.of(sources), count, keepFailed));
    }

    @Test
    void keepsTheNewestMazesThatMostMembersFail() {
        List<Maze> first = create().first(Rng.of(1), Rng.of(2));
        List<Maze> next = create().next(first, Fixtures.population("--+-- --+-+ -++-+"), Rng.of(3));
        assertThat(next).hasSize(5).startsWith(first.get(1), first.get(3));
        assertThat(next.subList(2, 5)).doesNotContainAnyElementsOf(first);
    }

    @Test
    void everySourceGetsItsShareEvenIfThereAreMoreSourcesThanMazes() {
        Training training = mixture(2, 0, Fixtures.source(4), Fixtures.source(5), Fixtures.source(6));
        Rng own = Rng.of(1);
        Map<Integer, Long> counts = Stream.generate(() -> Fixtures.widths(training.first(own, own)))
                .limit(900)
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(width -> width, Collectors.counting()));
        assertThat(counts).hasSize(3).allSatisfy((_, count) -> assertThat(count).isBetween(550L, 650L));
    }

    @Test
    void samplesFromFiles() {
        MazeSource drawn = Fixtures.source(7);
        List<Maze> files = drawn.draw(10, Rng.of(1));
        Training training = mixture(3, 0, new MazeSource(drawn.generator(), drawn.size(), drawn.endpoints(), 0, files));
        assertThat(training.first(Rng.of(1), Rng.of(2))).hasSize(3).isSubsetOf(files);
    }

    @Test
    void leavesRoomForANewMaze() {
        assertThatThrownBy(() -> mixture(2, 2, Fixtures.source(4))).hasMessageContaining("less than count");
    }
}
