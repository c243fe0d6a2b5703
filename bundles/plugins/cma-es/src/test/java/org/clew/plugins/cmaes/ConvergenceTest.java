package org.clew.plugins.cmaes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.apache.commons.math3.random.MersenneTwister;
import org.clew.api.Rng;
import org.clew.api.genome.Weights;
import org.clew.testkit.TestContext;
import org.clew.testkit.TestModel;
import org.clew.testkit.TestRun;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Commons Math's optimiser is the reference: both start alike, and the evaluations to reach the target are compared. */
class ConvergenceTest {
    private static final int N = 10;
    private static final double TARGET = 1e-8;
    private static final int LIMIT = 20_000;

    enum Landscape {
        SPHERE,
        ELLIPSOID,
        ROTATED_ELLIPSOID,
        ROSENBROCK;

        double at(double[] x) {
            double mean = Arrays.stream(x).sum() / N;
            return IntStream.range(0, N)
                    .mapToDouble(i -> switch (this) {
                        case SPHERE -> x[i] * x[i];
                        case ELLIPSOID -> Math.pow(1e6, i / (N - 1.0)) * x[i] * x[i];
                        // Mirrored in the plane at right angles to the diagonal.
                        case ROTATED_ELLIPSOID -> Math.pow(1e6, i / (N - 1.0)) * Math.pow(x[i] - 2 * mean, 2);
                        case ROSENBROCK ->
                            i == 0 ? 0 : 100 * Math.pow(x[i] - x[i - 1] * x[i - 1], 2) + Math.pow(1 - x[i - 1], 2);
                    })
                    .sum();
        }
    }

    @ParameterizedTest
    @EnumSource
    void needsAboutAsManyEvaluationsAsCommonsMath(Landscape landscape) {
        double ours = median(seed -> ours(landscape, seed));
        double reference = median(seed -> reference(landscape, seed));
        assertThat(reference).isLessThan(LIMIT);
        assertThat(ours / reference).isBetween(0.7, 1.2);
    }

    private static double median(IntFunction<Long> evaluations) {
        return IntStream.range(0, 5).mapToObj(evaluations).sorted().toList().get(2);
    }

    private static long ours(Landscape landscape, int seed) {
        TestModel model = TestModel.ofSize(N);
        Weights start = model.random(Rng.of(0)).edit(values -> Arrays.fill(values, 0.5f));
        var parameters = new CmaEs.Parameters(Optional.empty(), (_, _) -> List.of(start), 0.3, CmaEsTest.COLD, false);
        var run = new TestRun<>(
                new CmaEs().create(parameters),
                new TestContext<>(model, Rng.of(seed)),
                genome -> landscape.at(
                        IntStream.range(0, N).mapToDouble(genome::get).toArray()));
        do {
            run.steps(1);
        } while (run.best() > TARGET && run.evaluations() < LIMIT);
        return run.evaluations();
    }

    private static long reference(Landscape landscape, int seed) {
        var optimiser = new CMAESOptimizer(LIMIT / 10, TARGET, true, 0, 0, new MersenneTwister(seed), false, null);
        double best = optimiser
                .optimize(
                        new MaxEval(LIMIT),
                        new ObjectiveFunction(landscape::at),
                        GoalType.MINIMIZE,
                        SimpleBounds.unbounded(N),
                        new InitialGuess(
                                DoubleStream.generate(() -> 0.5).limit(N).toArray()),
                        new CMAESOptimizer.Sigma(
                                DoubleStream.generate(() -> 0.3).limit(N).toArray()),
                        new CMAESOptimizer.PopulationSize(10))
                .getValue();
        return best <= TARGET ? optimiser.getEvaluations() : LIMIT;
    }
}
