package org.clew.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Size;
import org.clew.api.world.Baseline;
import org.clew.api.world.Controller;
import org.clew.api.world.Rules;
import org.clew.api.world.Simulator;
import org.clew.api.world.World;
import org.clew.harness.Chooser;
import org.clew.harness.Engine;
import org.clew.harness.PlainGrid;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every input of every step is that of the plain simulator, to the last bit. */
class GridSensesTest {
    private static final int STEPS = 3000;

    /** One simulator takes all the sets, so that each finds what the one before has left. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void inMazesWithAndWithoutLoops(boolean normalize) {
        List<Wanderer> wanderers = new ArrayList<>();
        Baseline wandering = (_, _) -> {
            Wanderer wanderer = new Wanderer();
            wanderers.add(wanderer);
            return (inputs, outputs) -> {
                System.arraycopy(inputs, 0, wanderer.inputs(), 0, inputs.length);
                outputs[wanderer.decide()] = 1;
            };
        };
        World world = Engine.plugin(World.class, "{type: grid, normalize: " + normalize + "}");
        Simulator<Baseline> simulator =
                world.simulator(Controller.of(world, wandering).agent(), new Rules(STEPS, false));

        List<Maze> perfect = Stream.of("7x5", "2x9", "12x12")
                .flatMap(size -> Engine.mazes("{generator: mixed, count: 30, size: " + size + "}", 1).stream())
                .toList();
        List<Maze> braided = Engine.mazes("{count: 70, size: 9x8, braid: 0.5}", 1);
        List<Maze> corridors = List.of(corridor(new Size(300, 1)), corridor(new Size(1, 129)));
        List<Integer> mostVisits = new ArrayList<>();
        for (List<Maze> mazes : List.of(perfect, braided, perfect, corridors, List.of(ringBesideACorridor()))) {
            wanderers.clear();
            simulator.simulate(List.of(wandering), mazes);
            List<List<String>> plain =
                    mazes.stream().map(maze -> wander(maze, normalize).seen).toList();
            assertThat(wanderers.stream().map(wanderer -> wanderer.seen)).containsExactlyElementsOf(plain);
            mazes.forEach(maze -> mostVisits.add((int) wander(maze, false).mostVisits));
        }
        assertThat(mostVisits).anyMatch(visits -> visits > 255);
    }

    private static Wanderer wander(Maze maze, boolean normalize) {
        Wanderer wanderer = new Wanderer();
        new PlainGrid((CellMaze) maze, normalize).attempt(wanderer, STEPS);
        return wanderer;
    }

    private static Maze corridor(Size size) {
        Carving carving = new Carving(size);
        IntStream.range(1, size.cells())
                .forEach(cell -> carving.open(cell, size.width() > 1 ? Heading.LEFT : Heading.UP));
        return carving.toMaze(size.cells() / 2, 0);
    }

    /** It has as many passages as a perfect maze, and a loop all the same. The start is on the ring, and the goal is not. */
    private static Maze ringBesideACorridor() {
        Carving carving = new Carving(new Size(3, 2));
        carving.open(0, Heading.RIGHT);
        carving.open(3, Heading.RIGHT);
        IntStream.range(0, 3).forEach(cell -> carving.open(cell, Heading.DOWN));
        return carving.toMaze(0, 2);
    }

    /** Mostly goes ahead, and otherwise keeps turning one way, so that it is never stuck. */
    private static final class Wanderer implements Chooser {
        private final List<String> seen = new ArrayList<>();
        private final float[] inputs = new float[9];
        private final Rng random = Rng.of(1);
        private float mostVisits;
        private boolean turning;
        private int turn;

        @Override
        public void forget() {
            seen.clear();
        }

        @Override
        public float[] inputs() {
            return inputs;
        }

        @Override
        public int decide() {
            seen.add(Arrays.toString(inputs));
            mostVisits = Math.max(mostVisits, inputs[5]);
            turn = turning ? turn : random.nextInt(2);
            turning = inputs[1] == 0 || (!turning && random.nextInt(3) == 0);
            return turning ? turn : 2;
        }
    }
}
