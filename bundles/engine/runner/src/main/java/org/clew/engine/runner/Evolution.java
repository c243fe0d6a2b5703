package org.clew.engine.runner;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.maze.Maze;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Batch;
import org.clew.api.search.Context;
import org.clew.api.search.Individual;
import org.clew.api.search.Objective;
import org.clew.api.search.Population;
import org.clew.api.search.Preparation;
import org.clew.api.search.Search;
import org.clew.api.search.Training;
import org.clew.api.world.Evaluation;
import org.clew.engine.store.Budget;
import org.clew.engine.store.Spent;
import org.clew.engine.store.StateFiles;
import org.jspecify.annotations.Nullable;

/** The loop of ask, simulate and tell. Between steps a batch is always waiting, so any moment is fit for a checkpoint. */
final class Evolution implements Context<Genome> {
    /** Beyond this, the outcomes of one batch would not fit in memory. */
    static final long MAX_BATCH = 20_000_000;

    private final Setup setup;
    private final Objective objective;
    private final Training training;
    private final Rng random;
    private final Rng mazeRandom;
    private final Search<Genome> search;

    private final Recall recall;
    private List<Maze> mazes;
    private Spent spent = Spent.NOTHING;
    private @Nullable Batch<Genome> waiting;
    private @Nullable Champion champion;

    /** The mazes are saved only if they change. */
    record State(
            Spent spent,
            byte[] random,
            byte[] mazeRandom,
            List<Maze> mazes,
            Batch<Genome> waiting,
            @Nullable Champion champion,
            byte[] search) {}

    Evolution(
            Setup setup,
            Algorithm<Genome> algorithm,
            Training training,
            Rng random,
            Rng sharedMazeRandom,
            Rng mazeRandom) {
        this.setup = setup;
        this.objective = setup.recipe.objective();
        this.training = training;
        this.random = random;
        this.mazeRandom = mazeRandom;
        mazes = training.first(sharedMazeRandom, mazeRandom);
        recall = new Recall(mazes.size());
        search = algorithm.start(this);
    }

    /** Whether the waiting batch, and then some more work, stay within the budget. */
    boolean canStep(Budget budget, Spent reserve) {
        if (budget.stopWhenSolved() && champion != null && spent.generations() > 0 && champion.solvesAll()) {
            return false;
        }
        Spent needed = spent.plus(cost(waiting(), 0)).plus(reserve);
        if (spent.generations() == 0 && !budget.allows(needed)) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "a budget of %s is too small for the first generation, which needs %,d or more. Raise the budget.",
                    budget,
                    budget.used(needed)));
        }
        return budget.allows(needed);
    }

    /** Simulates the waiting batch and tells its results. Gives whether that ended a generation. */
    boolean step() {
        Batch<Genome> batch = waiting();
        if (batch.simulations() > MAX_BATCH) {
            throw new BadInputException("a batch of " + batch.simulations() + " simulations exceeds the limit of "
                    + MAX_BATCH + ". Use a smaller population or fewer training mazes.");
        }
        List<Individual<Genome>> results = simulate(batch.genomes(), mazes.subList(batch.fromMaze(), batch.toMaze()));
        List<Evaluation> evaluations = evaluations(results);
        setup.checks.results(evaluations, objective);
        spent = spent.plus(
                cost(batch, evaluations.stream().mapToLong(Evaluation::steps).sum()));
        waiting = null;
        search.tell(results);
        objective.remember(evaluations);
        if (!training.changes() && batch.toMaze() - batch.fromMaze() == mazes.size()) {
            challenge(Champion.among(results, objective));
        }
        if (batch.endsGeneration() && (training.changes() || champion == null)) {
            champion = Champion.among(search.population(), objective);
        }
        if (batch.endsGeneration() && training.changes()) {
            mazes = training.next(mazes, evaluations(search.population()), mazeRandom);
            mazes.forEach(setup.recipe.world()::check);
        }
        return batch.endsGeneration();
    }

    List<Individual<Genome>> simulate(List<Genome> genomes, List<Maze> on) {
        long stepsEach =
                spent.simulations() == 0 ? setup.recipe.world().maxSteps() : spent.steps() / spent.simulations();
        long stepsPerGenome = stepsEach * on.size();
        Function<List<Genome>, List<Evaluation>> simulation =
                some -> setup.simulators.simulate(some, on, stepsPerGenome * some.size());
        List<Evaluation> evaluations = !training.changes() && on.equals(mazes)
                ? recall.evaluate(genomes, stepsPerGenome, simulation)
                : simulation.apply(genomes);
        List<Individual<Genome>> individuals = new ArrayList<>(genomes.size());
        for (int i = 0; i < genomes.size(); i++) {
            individuals.add(new Individual<>(genomes.get(i), evaluations.get(i)));
        }
        return individuals;
    }

    Spent spent() {
        return spent;
    }

    List<Maze> mazes() {
        return mazes;
    }

    Search<Genome> search() {
        return search;
    }

    /** The champion, which there is once a generation has ended. */
    Champion champion() {
        return requireNonNull(champion);
    }

    State save(StateFiles files) {
        // Asking changes the search and its generator, so it comes first.
        Batch<Genome> batch = waiting();
        return new State(
                spent,
                random.state(),
                mazeRandom.state(),
                training.changes() ? mazes : List.of(),
                batch,
                champion,
                files.encode(search.save()));
    }

    void restore(State state, StateFiles files) {
        spent = state.spent();
        mazes = training.changes() ? state.mazes() : mazes;
        waiting = state.waiting();
        champion = state.champion();
        search.restore(files.decode(state.search()));
        random.restore(state.random());
        mazeRandom.restore(state.mazeRandom());
    }

    @Override
    public Model<Genome> model() {
        return setup.model;
    }

    @Override
    public Rng random() {
        return random;
    }

    @Override
    public <T extends Record> T prepared(Preparation<Genome, T> preparation) {
        return Preparations.obtain(preparation, setup);
    }

    @Override
    public int mazeCount() {
        return mazes.size();
    }

    @Override
    public boolean mazesChange() {
        return training.changes();
    }

    @Override
    public Population<Genome> score(List<Individual<Genome>> group) {
        return new Population<>(
                group, setup.checks.fitness(objective.fitness(evaluations(group))), objective.direction());
    }

    private Batch<Genome> waiting() {
        if (waiting == null) {
            waiting = search.ask();
            setup.checks.genomes(waiting.genomes());
            setup.checks.answers(setup.model, waiting.genomes().getFirst());
        }
        return waiting;
    }

    private void challenge(Champion challenger) {
        if (champion == null || objective.direction().prefers(challenger.score(), champion.score())) {
            champion = challenger;
        }
    }

    private static Spent cost(Batch<Genome> batch, long steps) {
        return new Spent(batch.endsGeneration() ? 1 : 0, batch.genomes().size(), batch.simulations(), steps);
    }

    private static List<Evaluation> evaluations(List<Individual<Genome>> individuals) {
        List<Evaluation> evaluations = new ArrayList<>(individuals.size());
        individuals.forEach(individual -> evaluations.add(individual.evaluation()));
        return evaluations;
    }
}
