package org.clew.benchmarks.jmh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import org.clew.api.Rng;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Direction;
import org.clew.api.search.Individual;
import org.clew.api.search.Search;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;
import org.clew.api.world.World;
import org.clew.harness.Engine;
import org.clew.testkit.TestContext;
import org.encog.ml.CalculateScore;
import org.encog.ml.MLMethod;
import org.encog.ml.MLRegression;
import org.encog.ml.data.basic.BasicMLData;
import org.encog.ml.ea.train.basic.TrainEA;
import org.encog.neural.neat.NEATPopulation;
import org.encog.neural.neat.NEATUtil;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What NEAT itself costs: 100 generations of 150, from the robot's inputs linked straight to its outputs. The unit is an
 * offspring, which is bred, sorted into a species, made into a network and scored by a single pass.
 */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 1, time = 8)
@Measurement(iterations = 16, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class NeatOffspring {
    private static final int POPULATION = 150;
    private static final int GENERATIONS = 100;
    private static final int INPUTS = 10;
    private static final float INPUT = 0.3f;
    private static final int LANES = Policy.LANE_GROUP;

    private long seed;

    /** Any smooth score will do. */
    private static double score(double first, double second) {
        return 1 / (1 + Math.abs(first - 0.3) + Math.abs(second - 0.8));
    }

    @Benchmark
    @SuppressWarnings("unchecked") // The architecture makes the genomes that the algorithm takes.
    public void clew(Work work) {
        Signals signals = Engine.plugin(World.class, "robot").signals(false);
        Model<Genome> model =
                Engine.plugin(Architecture.class, "{type: neat, start: direct}").model(signals);
        Search<Genome> search = Engine.plugin(Algorithm.class, "{type: neat, population: " + POPULATION + "}")
                .start(new TestContext<>(model, Rng.of(++seed)).with(Direction.MAXIMISE));
        Policy<Genome> policy = model.policy(LANES);
        float[] inputs = new float[INPUTS * LANES];
        float[] outputs = new float[2 * LANES];
        Arrays.fill(inputs, INPUT);
        for (int generation = 0; generation < GENERATIONS; generation++) {
            List<Individual<Genome>> results = new ArrayList<>();
            for (Genome genome : search.ask().genomes()) {
                policy.begin(0, genome, 0);
                policy.act(inputs, outputs, 1);
                results.add(TestContext.individual(genome, score(outputs[0], outputs[LANES]), 1));
            }
            search.tell(results);
            work.units += results.size();
        }
    }

    @Benchmark
    public void peer(Work work) {
        NEATPopulation population = new NEATPopulation(INPUTS, 2, POPULATION);
        population.setInitialConnectionDensity(1);
        population.setActivationCycles(1);
        population.reset();
        TrainEA trainer = NEATUtil.constructNEATTrainer(population, new OnePass());
        trainer.setThreadCount(1);
        trainer.iteration(GENERATIONS);
        trainer.finishTraining();
        work.units += GENERATIONS * POPULATION;
    }

    private static final class OnePass implements CalculateScore {
        private final BasicMLData inputs =
                new BasicMLData(DoubleStream.generate(() -> INPUT).limit(INPUTS).toArray());

        @Override
        public double calculateScore(MLMethod network) {
            double[] outputs = ((MLRegression) network).compute(inputs).getData();
            return score(outputs[0], outputs[1]);
        }

        @Override
        public boolean shouldMinimize() {
            return false;
        }

        @Override
        public boolean requireSingleThreaded() {
            return true;
        }
    }
}
