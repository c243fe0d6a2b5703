package org.clew.benchmarks.jmh;

import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.Genotype;
import io.jenetics.MultiPointCrossover;
import io.jenetics.Mutator;
import io.jenetics.Optimize;
import io.jenetics.StochasticUniversalSelector;
import io.jenetics.TruncationSelector;
import io.jenetics.engine.Engine;
import io.jenetics.engine.EvolutionInterceptor;
import io.jenetics.engine.EvolutionStart;
import io.jenetics.util.RandomRegistry;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.MazeSource;
import org.clew.engine.document.Node;
import org.clew.engine.document.Place;
import org.clew.harness.PlainGrid;
import org.clew.harness.PlainNetwork;

/**
 * The thesis's genetic algorithm in Jenetics, on the plain simulator and one thread: 100 survivors and 100 offspring with
 * as many weights mutated as in Clew. Jenetics is spared the niching, and writes nothing to disk.
 */
final class JeneticsRun {
    private static final int WEIGHTS = 55;
    private static final int MAX_STEPS = 200;
    private static final double BOUND = 1e6;
    private static final List<Integer> HIDDEN = List.of(4);

    /** Four children in five have two of their seven neurons mutated. */
    private static final double MUTATED_SHARE = 0.8 * 2 / 7;

    private final boolean recurrent;
    private final boolean regenerate;
    private final RandomGenerator random;
    private final Rng mazeRandom;
    private final MazeSource source =
            org.clew.harness.Engine.binder().record(MazeSource.class, new Node.Absent(new Place("benchmark", 0)));
    private List<PlainGrid> mazes;
    private long simulations;
    private long steps;

    JeneticsRun(boolean recurrent, boolean regenerate, long seed) {
        this.recurrent = recurrent;
        this.regenerate = regenerate;
        random = new SplittableRandom(seed);
        mazeRandom = Rng.of(seed, "training");
        mazes = drawMazes();
    }

    /** Gives the number of steps simulated. */
    long run() {
        Engine<DoubleGene, Double> engine = Engine.builder(this::fitness, this::randomGenotype)
                .optimize(Optimize.MINIMUM)
                .populationSize(200)
                .offspringFraction(0.5)
                .survivorsSelector(new TruncationSelector<>())
                .offspringSelector(new StochasticUniversalSelector<>())
                .alterers(new MultiPointCrossover<>(0.25, 2), new Noise())
                .maximalPhenotypeAge(Long.MAX_VALUE)
                .executor(Runnable::run)
                .interceptor(EvolutionInterceptor.ofBefore(this::beginGeneration))
                .build();
        RandomRegistry.with(random)
                .run(() -> engine.stream()
                        .limit(_ -> simulations < ThesisRun.SIMULATIONS)
                        .forEach(_ -> {}));
        return steps;
    }

    /** On new mazes the population is scored again, as in the thesis. */
    private EvolutionStart<DoubleGene, Double> beginGeneration(EvolutionStart<DoubleGene, Double> start) {
        if (!regenerate || start.population().isEmpty()) {
            return start;
        }
        mazes = drawMazes();
        return EvolutionStart.of(
                start.population().map(member -> member.withFitness(fitness(member.genotype()))), start.generation());
    }

    private List<PlainGrid> drawMazes() {
        return source.draw(3, mazeRandom).stream()
                .map(maze -> new PlainGrid((CellMaze) maze, true))
                .toList();
    }

    private Genotype<DoubleGene> randomGenotype() {
        return Genotype.of(DoubleChromosome.of(Stream.generate(() -> DoubleGene.of(
                        recurrent ? random.nextGaussian(0, 5) : random.nextGaussian(0.5, 1), -BOUND, BOUND))
                .limit(WEIGHTS)
                .toList()));
    }

    private double fitness(Genotype<DoubleGene> genotype) {
        float[] weights = new float[WEIGHTS];
        for (int i = 0; i < WEIGHTS; i++) {
            weights[i] = genotype.chromosome().get(i).floatValue();
        }
        PlainNetwork network = new PlainNetwork(weights, HIDDEN, recurrent, false);
        double total = 0;
        for (PlainGrid maze : mazes) {
            PlainGrid.Result result = maze.attempt(network, MAX_STEPS);
            total += result.score();
            steps += result.steps();
            simulations++;
        }
        return total / mazes.size();
    }

    private static final class Noise extends Mutator<DoubleGene, Double> {
        Noise() {
            super(MUTATED_SHARE);
        }

        @Override
        protected DoubleGene mutate(DoubleGene gene, RandomGenerator generator) {
            return gene.newInstance(gene.doubleValue() + generator.nextGaussian(0, 0.5));
        }
    }
}
