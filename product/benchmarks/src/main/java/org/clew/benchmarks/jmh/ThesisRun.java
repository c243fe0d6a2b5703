package org.clew.benchmarks.jmh;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.clew.engine.experiment.Experiment;
import org.clew.harness.Engine;
import org.clew.host.Leftovers;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** A whole run of the thesis's genetic algorithm on one core: 300,000 simulations, 55 weights. The unit is a step. */
@State(Scope.Thread)
@Fork(1)
@Measurement(iterations = ThesisRun.REPETITIONS, time = 1, timeUnit = TimeUnit.MILLISECONDS)
public class ThesisRun {
    /** The thesis's own number. A few runs would leave the figure to the luck of their mazes, and to single compilations. */
    static final int REPETITIONS = 15;

    static final int SIMULATIONS = 300_000;
    private static final int WARM_UP_SEEDS = 1000;
    private static final String MAZES = "generator: kruskal, size: 10x10, count: 3";

    @Param({"feed-forward", "recurrent"})
    public String architecture = "";

    @Param({"false", "true"})
    public boolean regenerate;

    private int seed;
    private int measuredRuns;

    /** A measured iteration is one run, and both sides measure the same seeds, so the same fixed mazes. */
    @Setup(Level.Iteration)
    public void chooseSeed(IterationParams iteration) {
        seed = iteration.getType() == IterationType.MEASUREMENT ? measuredRuns++ : WARM_UP_SEEDS;
    }

    /** From the experiment's text to its results on disk, with niching, history and checkpoint. */
    @Benchmark
    @Warmup(iterations = 1, time = 16)
    public void clew(Work work) throws IOException {
        Experiment experiment = Engine.experiment(
                """
                repetitions: 1
                algorithm:
                  population: 100
                  selection: sus
                  crossover: {type: neuron, probability: 0.5}
                  mutation: {type: multi-neuron, probability: 0.8, sd: 0.5, proportion: 0.3}
                  replacement: {type: best-niche, radius: 0.5, leaders: 2}
                """,
                "seed=" + ++seed,
                "budget.simulations=" + SIMULATIONS,
                "architecture={type: " + architecture + ", hidden: [4]}",
                "training={" + MAZES + ", regenerate: " + regenerate + "}");
        Path folder = Files.createTempDirectory("clew-benchmark");
        work.units += Engine.run(experiment, folder, 1)
                .configurations()
                .getFirst()
                .run(1)
                .summary()
                .orElseThrow()
                .spent()
                .steps();
        Leftovers.delete(folder);
    }

    /** Scalar code is compiled within the first run's millions of steps. */
    @Benchmark
    @Warmup(iterations = 1, time = 6)
    public void peer(Work work) {
        work.units += new JeneticsRun(architecture.equals("recurrent"), regenerate, ++seed).run();
    }
}
