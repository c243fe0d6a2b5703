package org.clew.benchmarks.jmh;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Graph;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.world.Brain;
import org.clew.api.world.Controller;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Rules;
import org.clew.api.world.Simulator;
import org.clew.benchmarks.Bench;
import org.clew.engine.binding.ControllerFile;
import org.clew.engine.experiment.Experiment;
import org.clew.harness.Engine;
import org.clew.harness.PlainNeat;
import org.clew.harness.PlainNetwork;
import org.clew.harness.PlainRobot;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The champions of six short runs on 100 mazes, for up to 8,000 steps each, on one core. The unit is a step, as the world
 * counts them; the plain simulator takes every one.
 */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 16, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class RobotSteps {
    private static final int MAX_STEPS = 8000;

    @Param({"neat", "feed-forward"})
    public String architecture = "";

    @Param({"6x6", "13x13"})
    public String size = "";

    private List<Genome> genomes = List.of();
    private List<Maze> mazes = List.of();
    private List<PlainRobot> plainMazes = List.of();
    private List<Supplier<Brain>> brains = List.of();
    private Supplier<List<Evaluation>> batch = List::of;
    private int nextMaze;

    @Setup
    public void evolve() {
        Experiment experiment = Engine.experiment(
                """
                repetitions: 6
                budget: {evaluations: 1500}
                world: {type: robot, max-steps: 3000}
                training: {generator: prim, size: 6x6, count: 10, endpoints: diagonal}
                objective: hybrid
                """,
                "architecture=" + architecture,
                "algorithm={population: 100, type: " + (architecture.equals("neat") ? "rt-neat}" : "genetic}"));
        // Only the first fork has to evolve them.
        Path folder = Bench.SCRATCH.resolve("robot-" + architecture);
        List<Controller<Genome>> champions =
                Engine.run(experiment, folder, 1).configurations().getFirst().runs().stream()
                        .map(run -> ControllerFile.read(run.championFile()).bind(Engine.binder()))
                        .toList();
        Model<Genome> model = (Model<Genome>) champions.getFirst().agent();
        Simulator<Genome> simulator = champions.getFirst().world().simulator(model, new Rules(MAX_STEPS, true));
        genomes = champions.stream().map(Controller::genome).toList();
        mazes = Engine.mazes("{generator: prim, count: 100, endpoints: diagonal, size: " + size + "}", 1);
        batch = () -> simulator.simulate(genomes, mazes);
        plainMazes = mazes.stream().map(maze -> new PlainRobot((CellMaze) maze)).toList();
        brains = genomes.stream().map(genome -> plainBrains(model, genome)).toList();
    }

    private static Supplier<Brain> plainBrains(Model<Genome> model, Genome genome) {
        if (genome instanceof Weights weights) {
            return () -> new PlainNetwork(weights.toArray(), 10, List.of(4), 2, false, false);
        }
        Graph graph = model.graph(genome, List.of());
        return () -> new PlainNeat(graph, model.signals());
    }

    /** The vector kernels take longer to compile. */
    @Benchmark
    @Warmup(iterations = 1, time = 4)
    public void clew(Work work) {
        work.units += batch.get().stream().mapToLong(Evaluation::steps).sum();
    }

    /** One maze a call, since the whole batch would outlast an iteration. */
    @Benchmark
    public void peer(Work work) {
        PlainRobot maze = plainMazes.get(nextMaze++ % plainMazes.size());
        brains.forEach(brain -> work.units += maze.attempt(brain.get(), MAX_STEPS));
    }
}
