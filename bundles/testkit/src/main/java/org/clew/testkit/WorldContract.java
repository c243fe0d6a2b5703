package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.api.world.Agent;
import org.clew.api.world.Brain;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.api.world.Policy;
import org.clew.api.world.Rules;
import org.clew.api.world.Signals;
import org.clew.api.world.Simulator;
import org.clew.api.world.Trace;
import org.clew.api.world.World;
import org.junit.jupiter.api.Test;

/** The tests that every {@link World} passes. */
public abstract class WorldContract extends Contract<World> {
    private static final int MAX_STEPS = 60;

    /** For a plugin's test. */
    protected WorldContract() {}

    /** Mazes to attempt. Override it if the world refuses some mazes of cells. */
    protected List<Maze> mazes(Rng random) {
        return TestMazes.several(9, random);
    }

    @Override
    protected final Object use(World world, Rng random) {
        return simulator(world).simulate(List.of(random.nextLong(), random.nextLong()), mazes(random));
    }

    @Test
    final void anOutcomeDoesNotDependOnItsBatch() {
        List<Maze> mazes = mazes(Rng.of(1));
        List<Long> genomes = Stream.iterate(0L, genome -> genome + 1).limit(20).toList();
        Simulator<Long> simulator = simulator(create());
        List<Evaluation> together = simulator.simulate(genomes, mazes);
        assertEquals(genomes.size(), together.size(), "The number of evaluations");
        for (int i = 0; i < genomes.size(); i++) {
            int maze = i % mazes.size();
            assertEquals(
                    List.of(together.get(i).outcomes().get(maze)),
                    simulator
                            .simulate(List.of(genomes.get(i)), List.of(mazes.get(maze)))
                            .getFirst()
                            .outcomes(),
                    "An attempt went another way alone: attempts may share nothing that changes");
        }
    }

    @Test
    final void aTraceShowsTheAttemptThatIsScored() {
        Simulator<Long> simulator = simulator(create());
        for (Maze maze : mazes(Rng.of(2))) {
            Trace trace = simulator.trace(1L, maze);
            assertEquals(
                    simulator.simulate(List.of(1L), List.of(maze)).getFirst().outcomes(),
                    List.of(trace.outcome()),
                    "The trace ends in another outcome");
            assertEquals(trace.outcome().steps() + 1, trace.frames().size(), "The number of frames");
        }
    }

    @Test
    final void outcomesMakeSenseWhateverTheAgentAnswers() {
        World world = create();
        List<Maze> mazes = mazes(Rng.of(3));
        mazes.forEach(world::check);
        List<Evaluation> evaluations = simulator(world).simulate(List.of(Erratic.LOST, 1L, 2L, 3L), mazes);
        int described = evaluations.getFirst().outcomes().getFirst().behaviour().length;
        for (Evaluation evaluation : evaluations) {
            for (int i = 0; i < mazes.size(); i++) {
                Outcome outcome = evaluation.outcomes().get(i);
                String setting = ": " + outcome + " in " + mazes.get(i);
                assertTrue(outcome.steps() <= MAX_STEPS, "The step limit was passed" + setting);
                assertFalse(Double.isNaN(outcome.score()), "The score is NaN" + setting);
                assertTrue(outcome.closest() <= outcome.remaining(), "The end is closer than the closest" + setting);
                assertTrue(
                        described > 0 && outcome.behaviour().length == described, "The behaviour's length" + setting);
            }
        }
    }

    private static Simulator<Long> simulator(World world) {
        return world.simulator(new Erratic(world.signals(false)), new Rules(MAX_STEPS, true));
    }

    /** Its answers depend on its genome and on all that it has sensed, so that any mix-up of lanes shows. */
    private record Erratic(Signals signals) implements Agent<Long> {
        /** The genome that answers NaN. */
        static final long LOST = -1;

        @Override
        public Policy<Long> policy(int lanes) {
            return Brain.policy(signals, lanes, (genome, seed) -> {
                Rng memory = Rng.of(genome + seed);
                return (inputs, outputs) -> {
                    Rng choices = Rng.of(memory.nextLong() + Arrays.hashCode(inputs));
                    for (int i = 0; i < outputs.length; i++) {
                        outputs[i] = genome == LOST ? Float.NaN : (float) choices.nextDouble();
                    }
                };
            });
        }
    }
}
