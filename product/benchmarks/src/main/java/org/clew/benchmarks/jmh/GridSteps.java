package org.clew.benchmarks.jmh;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.search.Individual;
import org.clew.api.search.Search;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Rules;
import org.clew.api.world.Simulator;
import org.clew.engine.binding.Assembly;
import org.clew.engine.experiment.Recipe;
import org.clew.engine.store.SavedTree;
import org.clew.harness.Chooser;
import org.clew.harness.Engine;
import org.clew.harness.PlainGrid;
import org.clew.harness.PlainNeat;
import org.clew.harness.PlainTree;
import org.clew.testkit.TestContext;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Every generation of three short runs on the grid is simulated again, on the runs' ten mazes. The unit is a step, as the
 * world counts them; the plain simulator takes every one.
 */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 16, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class GridSteps {
    private static final int RUNS = 3;
    private static final int GENERATIONS = 40;
    private static final int MAX_STEPS = 200;

    @Param({"decision-tree", "neat"})
    public String architecture = "";

    private final List<Maze> mazes = Engine.mazes("{generator: kruskal, size: 10x10, count: 10}", 1);
    private final List<PlainGrid> plainMazes =
            mazes.stream().map(maze -> new PlainGrid((CellMaze) maze, true)).toList();
    private final List<List<Genome>> generations = new ArrayList<>();
    private List<Chooser> choosers = List.of();
    private Function<List<Genome>, List<Evaluation>> simulation = _ -> List.of();

    @Setup
    public void evolve() {
        boolean neat = architecture.equals("neat");
        Recipe recipe = Engine.experiment(
                        "algorithm: {population: 100, type: " + (neat ? "neat}" : "genetic}"),
                        "architecture=" + architecture)
                .configurations()
                .getFirst()
                .assemble(new Assembly());
        Model<Genome> model = recipe.model();
        Simulator<Genome> simulator = recipe.world().simulator(model, new Rules(MAX_STEPS, false));
        simulation = genomes -> simulator.simulate(genomes, mazes);
        for (int run = 0; run < RUNS; run++) {
            breed(recipe.algorithm().start(new TestContext<>(model, Rng.of(run))));
        }
        choosers = generations.stream()
                .flatMap(List::stream)
                .<Chooser>map(genome -> neat
                        ? new PlainNeat(model.graph(genome, List.of()), model.signals())
                        : new PlainTree(SavedTree.of(model.store(genome)).tree()))
                .toList();
    }

    private void breed(Search<Genome> search) {
        for (int generation = 0; generation < GENERATIONS; generation++) {
            List<Genome> genomes = search.ask().genomes();
            List<Evaluation> evaluations = simulation.apply(genomes);
            search.tell(IntStream.range(0, genomes.size())
                    .mapToObj(i -> new Individual<>(genomes.get(i), evaluations.get(i)))
                    .toList());
            generations.add(genomes);
        }
    }

    /** The vector kernels take longer to compile. */
    @Benchmark
    @Warmup(iterations = 1, time = 4)
    public void clew(Work work) {
        for (List<Genome> genomes : generations) {
            simulation.apply(genomes).forEach(evaluation -> work.units += evaluation.steps());
        }
    }

    @Benchmark
    public void peer(Work work) {
        for (Chooser chooser : choosers) {
            for (PlainGrid maze : plainMazes) {
                work.units += maze.attempt(chooser, MAX_STEPS).steps();
            }
        }
    }
}
