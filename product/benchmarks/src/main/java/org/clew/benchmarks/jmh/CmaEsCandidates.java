package org.clew.benchmarks.jmh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.MersenneTwister;
import org.clew.api.Rng;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Individual;
import org.clew.api.search.Search;
import org.clew.api.world.Signals;
import org.clew.harness.Engine;
import org.clew.testkit.TestContext;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** CMA-ES's own cost, on the sphere and with the default population. The unit is a candidate. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 1, time = 6)
@Measurement(iterations = 2, time = 1)
public class CmaEsCandidates {
    @Param({"55", "91", "1000"})
    public int weights;

    private int seed;

    /** Enough for Clew to decompose the covariance several times. */
    private int generations() {
        return 20_000 / weights;
    }

    @Benchmark
    @SuppressWarnings("unchecked") // The plugins are named here, and take weights.
    public void clew(Work work) {
        Architecture<Weights> neuron = Engine.plugin(Architecture.class, "{type: feed-forward, hidden: []}");
        Algorithm<Weights> algorithm = Engine.plugin(Algorithm.class, "{type: cma-es, initialization: normal}");
        Model<Weights> model = neuron.model(new Signals(Collections.nCopies(weights - 1, "x"), List.of("y"), true));
        Search<Weights> search = algorithm.start(new TestContext<>(model, Rng.of(++seed)));
        for (int generation = 0; generation < generations(); generation++) {
            List<Individual<Weights>> results = new ArrayList<>();
            for (Weights genome : search.ask().genomes()) {
                results.add(TestContext.individual(genome, sphere(genome::get), 1));
            }
            search.tell(results);
            work.units += results.size();
        }
    }

    @Benchmark
    public void peer(Work work) {
        // It decomposes in every generation, so each costs the same, and with many weights one will do.
        int generations = weights < 1000 ? generations() : 1;
        double[] ones = new double[weights];
        Arrays.fill(ones, 1);
        var optimiser = new CMAESOptimizer(generations, 0, true, 0, 0, new MersenneTwister(++seed), false, null);
        // It is spared its set-up, which lasts until the first candidate is scored.
        work.pause();
        optimiser.optimize(
                MaxEval.unlimited(),
                new ObjectiveFunction(x -> {
                    work.resume();
                    return sphere(i -> x[i]);
                }),
                GoalType.MINIMIZE,
                SimpleBounds.unbounded(weights),
                new InitialGuess(ones),
                new CMAESOptimizer.Sigma(ones),
                new CMAESOptimizer.PopulationSize(4 + (int) (3 * Math.log(weights))));
        work.units += optimiser.getEvaluations();
    }

    private double sphere(IntToDoubleFunction x) {
        double sum = 0;
        for (int i = 0; i < weights; i++) {
            sum += x.applyAsDouble(i) * x.applyAsDouble(i);
        }
        return sum;
    }
}
