package org.clew.api.world;

import java.util.List;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;

/** One agent, ready to be put in a maze of its world. */
public record Controller<G>(World world, Agent<G> agent, G genome) {

    /** A baseline as a controller. */
    public static Controller<Baseline> of(World world, Baseline baseline) {
        Signals signals = world.signals(false);
        baseline.begin(signals, Rng.of(0));
        return new Controller<>(world, new BaselineAgent(signals, baseline.isRandom()), baseline);
    }

    /** Attempts each maze once. */
    public Evaluation attempt(List<Maze> mazes, int maxSteps) {
        return simulator(maxSteps).simulate(List.of(genome), mazes).getFirst();
    }

    /** Records an attempt. */
    public Trace trace(Maze maze, int maxSteps) {
        return simulator(maxSteps).trace(genome, maze);
    }

    private Simulator<G> simulator(int maxSteps) {
        return world.simulator(agent, new Rules(maxSteps, false));
    }

    private record BaselineAgent(Signals signals, boolean isRandom) implements Agent<Baseline> {
        @Override
        public Policy<Baseline> policy(int lanes) {
            return Brain.policy(signals, lanes, (baseline, seed) -> baseline.begin(signals, Rng.of(seed)));
        }
    }
}
