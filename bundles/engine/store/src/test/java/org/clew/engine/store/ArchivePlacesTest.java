package org.clew.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.maze.Carving;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.Size;
import org.clew.api.world.Agent;
import org.clew.api.world.Rules;
import org.clew.api.world.Signals;
import org.clew.api.world.Simulator;
import org.clew.api.world.World;
import org.junit.jupiter.api.Test;

class ArchivePlacesTest {
    private static final Maze MAZE = new Carving(new Size(2, 1)).toMaze(0, 1);

    private record Scaled(int maxSteps, String baseline) implements World {
        @Override
        public float behaviourScale(Maze maze) {
            return 20;
        }

        @Override
        public Signals signals(boolean memory) {
            throw new UnsupportedOperationException();
        }

        @Override
        public <G> Simulator<G> simulator(Agent<G> agent, Rules rules) {
            throw new UnsupportedOperationException();
        }
    }

    @Test
    void keepsTheLastPlaceInEachMazeInTheMazesOwnUnits() {
        ArchivePlaces places = ArchivePlaces.of(
                () -> List.of(new float[] {1, 2, 10, 20, 3, 4, 30, 5}), List.of(MAZE, MAZE), new Scaled(1, ""));
        assertThat(places.in(0)).containsExactly(new Point(0.5f, 1));
        assertThat(places.in(1)).containsExactly(new Point(1.5f, 0.25f));
    }

    @Test
    void samplesALargeArchiveEvenly() {
        List<float[]> behaviours =
                IntStream.range(0, 5000).mapToObj(i -> new float[] {20 * i, 0}).toList();
        ArchivePlaces places = ArchivePlaces.of(() -> behaviours, List.of(MAZE), new Scaled(1, ""));
        assertThat(places.behaviours()).isEqualTo(5000);
        assertThat(places.in(0))
                .hasSize(1000)
                .startsWith(new Point(0, 0), new Point(5, 0))
                .endsWith(new Point(4995, 0));
    }
}
