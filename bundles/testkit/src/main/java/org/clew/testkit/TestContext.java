package org.clew.testkit;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.search.Context;
import org.clew.api.search.Direction;
import org.clew.api.search.Individual;
import org.clew.api.search.Population;
import org.clew.api.search.Preparation;
import org.clew.api.search.Stage;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;

/** A run's context without a run: fitness is the mean of the outcomes' scores. */
public record TestContext<G extends Genome>(
        Model<G> model, Rng random, int mazeCount, boolean mazesChange, Direction direction, Optional<Stage<G>> stage)
        implements Context<G> {

    /** Three fixed mazes, and lower is better. */
    public TestContext(Model<G> model, Rng random) {
        this(model, random, 3, false, Direction.MINIMISE, Optional.empty());
    }

    /** A context for networks of 9 inputs, 4 hidden neurons and 3 outputs. */
    public static TestContext<Weights> of(long seed) {
        return new TestContext<>(new TestModel(), Rng.of(seed));
    }

    /** The same for an operator that takes any genome. */
    @SuppressWarnings("unchecked") // Such an operator meets no genomes but the model's own.
    public static TestContext<Genome> ofAnyGenome(long seed) {
        return (TestContext<Genome>) (TestContext<?>) of(seed);
    }

    public TestContext<G> withChangingMazes(boolean changing) {
        return new TestContext<>(model, random, mazeCount, changing, direction, stage);
    }

    public TestContext<G> with(Direction better) {
        return new TestContext<>(model, random, mazeCount, mazesChange, better, stage);
    }

    /** A context whose {@link #prepared} is answered by a stage. */
    public TestContext<G> with(Stage<G> preparing) {
        return new TestContext<>(model, random, mazeCount, mazesChange, direction, Optional.of(preparing));
    }

    /** Random genomes with the given fitness. */
    public Population<G> population(Direction better, double... fitness) {
        List<Individual<G>> members = Arrays.stream(fitness)
                .mapToObj(value -> individual(model.random(random), value, mazeCount))
                .toList();
        return new Population<>(members, fitness, better);
    }

    /** A genome with the same score on each of so many mazes. */
    public static <G extends Genome> Individual<G> individual(G genome, double score, int mazes) {
        Outcome outcome = new Outcome(false, 1, (float) score, (float) score, 0, score, new float[0]);
        return new Individual<>(genome, new Evaluation(Collections.nCopies(mazes, outcome)));
    }

    @Override
    public Population<G> score(List<Individual<G>> group) {
        double[] fitness = group.stream()
                .mapToDouble(member -> member.evaluation().mean(Outcome::score))
                .toArray();
        return new Population<>(group, fitness, direction);
    }

    @Override
    public <T extends Record> T prepared(Preparation<G, T> preparation) {
        return stage.orElseThrow(() -> new IllegalStateException("Give the test's context a stage to prepare on"))
                .prepared(preparation);
    }
}
