package org.clew.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.maze.Maze;
import org.clew.api.world.Agent;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Rules;
import org.clew.api.world.Signals;
import org.clew.api.world.Simulator;
import org.clew.api.world.Trace;
import org.clew.api.world.World;
import org.clew.engine.runner.Runner;
import org.clew.engine.store.Results;
import org.clew.harness.Engine;
import org.clew.harness.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClonesTest {
    @TempDir
    Path folder;

    /** The grid, counting the genomes that it is given. */
    @About(id = "counted", summary = "Counts.")
    public static final class Counted implements Plugin<Plugin.None, World> {
        private final World grid = Engine.plugin(World.class, "grid");
        private final List<Object> simulated = Collections.synchronizedList(new ArrayList<>());

        @Override
        public World create(None parameters) {
            return new World() {
                @Override
                public Signals signals(boolean memory) {
                    return grid.signals(memory);
                }

                @Override
                public int maxSteps() {
                    return grid.maxSteps();
                }

                @Override
                public String baseline() {
                    return grid.baseline();
                }

                @Override
                public <G> Simulator<G> simulator(Agent<G> agent, Rules rules) {
                    return new Counting<>(grid.simulator(agent, rules), simulated);
                }
            };
        }
    }

    private record Counting<G>(Simulator<G> simulator, List<Object> simulated) implements Simulator<G> {
        @Override
        public List<Evaluation> simulate(List<G> genomes, List<Maze> mazes) {
            simulated.addAll(genomes);
            return simulator.simulate(genomes, mazes);
        }

        @Override
        public Trace trace(G genome, Maze maze) {
            return simulator.trace(genome, maze);
        }
    }

    @Test
    void aCloneIsNotSimulatedAgainAndNothingElseChanges() {
        assertThat(simulatedWithClonesSpared(1100)).doesNotHaveDuplicates();
    }

    @Test
    void clonesAreSparedOnAFewMazesToo() {
        assertThat(simulatedWithClonesSpared(3)).hasSizeBetween(10, 50);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        budget.evaluations=60; true
        budget={simulations: 180}; true
        budget.evaluations=90; true
        repetitions=3; true
        budget.evaluations=50; false
        budget.stop-when-solved=true; false
        algorithm.population=12; false
        seed=2; false
        """)
    void aRunGoesOnFromItsTwinInAnEarlierExperimentAndNothingElseChanges(String change, boolean spared) {
        String yaml = """
            repetitions: 2
            budget: {evaluations: 60}
            world: counted
            training: {count: 3}
            algorithm: {population: 10, mutation: {probability: 1}}
            """;
        Results earlier = Engine.run(Engine.experiment(Engine.with(new Counted()), yaml), folder.resolve("earlier"), 1);
        Counted quick = new Counted();
        new Runner(1, _ -> {})
                .run(
                        Engine.experiment(Engine.with(quick), yaml, change),
                        _ -> true,
                        folder.resolve("quick"),
                        List.of(earlier));
        Counted plain = new Counted();
        Engine.run(Engine.experiment(Engine.with(plain), yaml, change), folder.resolve("plain"), 1);
        assertThat(quick.simulated.size() < plain.simulated.size()).isEqualTo(spared);
        assertThat(Folders.contents(folder.resolve("quick"))).isEqualTo(Folders.contents(folder.resolve("plain")));
    }

    /** A resumed run remembers no genome, so raising the budget a generation at a time gives the plain method. */
    private List<Object> simulatedWithClonesSpared(int mazes) {
        String yaml = """
            repetitions: 1
            world: counted
            training: {count: %d}
            algorithm: {population: 10, crossover: {probability: 0}, mutation: {probability: 0.5}}
            """.formatted(mazes);
        Counted quick = new Counted();
        Engine.run(Engine.experiment(Engine.with(quick), yaml, "budget.evaluations=60"), folder.resolve("quick"), 1);
        Counted plain = new Counted();
        for (int budget = 10; budget <= 60; budget += 10) {
            Engine.run(
                    Engine.experiment(Engine.with(plain), yaml, "budget.evaluations=" + budget),
                    folder.resolve("plain"),
                    1);
        }
        assertThat(quick.simulated).hasSizeLessThan(plain.simulated.size());
        assertThat(Folders.contents(folder.resolve("quick"))).isEqualTo(Folders.contents(folder.resolve("plain")));
        return quick.simulated;
    }
}
