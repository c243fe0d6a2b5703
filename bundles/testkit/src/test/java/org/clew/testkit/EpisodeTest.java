package org.clew.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.Size;
import org.clew.api.world.Agent;
import org.clew.api.world.Baseline;
import org.clew.api.world.Controller;
import org.clew.api.world.Episode;
import org.clew.api.world.Outcome;
import org.clew.api.world.Rules;
import org.clew.api.world.Signals;
import org.clew.api.world.Simulator;
import org.clew.api.world.Trace;
import org.clew.api.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The adapter for worlds that are written a step at a time, on a world of one dimension. */
class EpisodeTest extends WorldContract {
    private static final Signals SIGNALS = new Signals(List.of("place"), List.of("back", "ahead"), true);

    /** The goal lies as far ahead as the maze is wide, and three steps behind the start is a pit. */
    private static final class Walk implements Episode {
        private final int goal;
        private int place;

        Walk(Maze maze) {
            goal = ((CellMaze) maze).size().width();
        }

        @Override
        public void sense(float[] inputs) {
            inputs[0] = place;
        }

        @Override
        public void act(float[] outputs) {
            place += 2 * Episode.choice(outputs) - 1;
        }

        @Override
        public Point position() {
            return new Point(place, 0);
        }

        @Override
        public float heading() {
            return 0;
        }

        @Override
        public float distance() {
            return goal - place;
        }

        @Override
        public boolean hasFailed() {
            return place == -3;
        }
    }

    @Override
    protected World create() {
        return new World() {
            @Override
            public Signals signals(boolean memory) {
                return SIGNALS;
            }

            @Override
            public int maxSteps() {
                return 10;
            }

            @Override
            public String baseline() {
                return "none";
            }

            @Override
            public <G> Simulator<G> simulator(Agent<G> agent, Rules rules) {
                return Episode.simulator(agent, rules, Walk::new);
            }
        };
    }

    @ParameterizedTest
    @CsvSource({"1111, true, 4, 0, 0, 0.3", "1100000, false, 7, 2, 7, 2.1", "0101010101, false, 10, 4, 4, 4"})
    void worksOutTheOutcome(String moves, boolean solved, int steps, float closest, float remaining, double score) {
        Baseline script = (_, _) -> {
            int[] step = {0};
            return (_, outputs) -> outputs[moves.charAt(step[0]++) - '0'] = 1;
        };
        Trace trace = Controller.of(create(), script).trace(new Carving(new Size(4, 1)).toMaze(0, 3), 10);
        assertThat(trace.outcome())
                .isEqualTo(new Outcome(solved, steps, closest, remaining, steps, score, new float[0]));
        assertThat(trace.frames().getLast().position()).isEqualTo(new Point(4 - remaining, 0));
    }

    @Test
    void theFirstLargestNumberIsChosen() {
        assertThat(Episode.choice(new float[] {Float.NaN, -1, 2, 2, Float.NaN})).isEqualTo(2);
    }
}
