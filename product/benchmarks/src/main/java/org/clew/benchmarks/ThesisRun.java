package org.clew.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.clew.engine.experiment.Experiment;
import org.clew.harness.Engine;
import org.clew.harness.Folders;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A whole run of the thesis's genetic algorithm on one core: 300,000 simulations, 55 weights. The unit is a step. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 3, time = 4)
@Measurement(iterations = 3, time = 4)
public class ThesisRun {
    static final int SIMULATIONS = 300_000;
    static final String MAZES = "generator: kruskal, size: 10x10, count: 3";

    @Param({"feed-forward", "recurrent"})
    public String architecture = "";

    @Param({"false", "true"})
    public boolean regenerate;

    /** Each run has other mazes and weights, in the same order on both sides. */
    private int seed;

    /** From the experiment's text to its results on disk, with niching, history and checkpoint. */
    @Benchmark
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
        Folders.delete(folder);
    }

    @Benchmark
    public void jenetics(Work work) {
        work.units += new JeneticsRun(architecture.equals("recurrent"), regenerate, ++seed).run();
    }
}
