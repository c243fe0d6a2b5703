package org.clew.engine.runner;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import org.clew.api.Stateful;
import org.clew.api.genome.Genome;
import org.clew.api.search.Archive;
import org.clew.api.search.Mapped;
import org.clew.engine.binding.ControllerFile;
import org.clew.engine.experiment.Recipe;
import org.clew.engine.store.ArchivePlaces;
import org.clew.engine.store.Budget;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.Format;
import org.clew.engine.store.HistoryWriter;
import org.clew.engine.store.Json;
import org.clew.engine.store.Milestones;
import org.clew.engine.store.SavedTree;
import org.clew.engine.store.Spent;
import org.clew.engine.store.StateFiles;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.Summary;

/** Trains one run, from its checkpoint if it has one, to the end of its budget. */
final class Trainer {
    private static final Duration CHECKPOINT_EVERY = Duration.ofSeconds(4);
    private static final Duration FLUSH_EVERY = Duration.ofMillis(250);
    private static final long FIRST_MILESTONE = 1000;

    private final Setup setup;
    private final StoredRun run;
    private final StateFiles files;
    private final Evolution evolution;
    private final List<Trained.Milestone> milestones = new ArrayList<>();
    private HistoryWriter history;

    Trainer(Setup setup, StoredRun run) {
        this.setup = setup;
        this.run = run;
        Recipe recipe = setup.recipe;
        files = setup.job.stateFiles().get();
        evolution = new Evolution(
                setup,
                recipe.algorithm(),
                recipe.training(),
                recipe.searchRandom(run.repetition()),
                recipe.sharedMazeRandom(),
                recipe.ownMazeRandom(run.repetition()));
        history = new HistoryWriter(run.historyFile(), 0);
    }

    /**
     * Trains, telling the share of the budget that is spent.
     *
     * @throws CancellationException after a checkpoint, if the experiment is stopping
     */
    Trained train(DoubleConsumer progress) {
        resume();
        Budget budget = setup.job.budget();
        Figures figures = new Figures(setup, evolution);
        Playoff playoff = new Playoff(
                evolution, setup.recipe.objective(), setup.job.configuration().selection());
        Crew crew = setup.job.shared().crew();
        Alarm checkpointDue = new Alarm(CHECKPOINT_EVERY);
        Alarm flushDue = new Alarm(FLUSH_EVERY);
        while (evolution.canStep(budget, playoff.reserve())) {
            progress.accept(budget.share(evolution.spent()));
            if (crew.isStopping()) {
                checkpoint();
                throw new CancellationException();
            }
            step(figures);
            if (checkpointDue.rings()) {
                checkpoint();
            } else if (flushDue.rings()) {
                history.flush();
            }
        }
        checkpoint();
        if (run.repetition() == 1) {
            playoff.excess(budget)
                    .ifPresent(text -> setup.job.shared().listener().note(Run.name(run) + ": " + text));
        }
        return finish(playoff.decide(budget));
    }

    private void step(Figures figures) {
        Spent before = evolution.spent();
        Genome earlier = before.generations() == 0 ? null : evolution.champion().genome();
        boolean unsolved = earlier != null && !evolution.champion().solvesAll();
        // A steady-state run may stop as solved within a generation, and its curve must still show that.
        if (evolution.step() || (unsolved && evolution.champion().solvesAll())) {
            history.add(evolution.spent(), figures.now());
        }
        if (earlier != null && evolution.spent().simulations() > nextMilestone(before.simulations())) {
            milestones.add(new Trained.Milestone(before, earlier));
        }
    }

    /** The first of 1,000, 2,000, 5,000, 10,000 and so on that has not been passed. */
    private static long nextMilestone(long simulations) {
        long decade = FIRST_MILESTONE;
        while (5 * decade < simulations) {
            decade *= 10;
        }
        return simulations <= decade ? decade : simulations <= 2 * decade ? 2 * decade : 5 * decade;
    }

    /** The play-off comes after the last checkpoint, so that a run can be extended as if it had not taken place. */
    private Trained finish(Playoff.Result result) {
        Champion champion = result.champion();
        if (!champion.equals(evolution.champion())) {
            writeChampion(champion.genome());
        }
        run.write(new Milestones(
                Format.CURRENT,
                milestones.stream()
                        .map(milestone -> new Milestones.Entry(
                                milestone.spent(),
                                SavedTree.of(setup.model.store(milestone.champion()))
                                        .tree()))
                        .toList()));
        long prepared =
                setup.prepared.values().stream().mapToLong(Long::longValue).sum();
        Summary summary = new Summary(
                Format.CURRENT,
                setup.job.budget(),
                result.spent(),
                prepared,
                champion.mazes(),
                champion.solved(),
                champion.score(),
                List.of());
        return new Trained(summary, champion.genome(), milestones);
    }

    private void checkpoint() {
        Evolution.State state = evolution.save(files);
        Map<String, byte[]> products = new TreeMap<>();
        setup.products(Stateful.class).forEach((path, product) -> products.put(path, files.encode(product.save())));
        files.write(run.checkpointFile(), new Checkpoint(state, products, setup.prepared, milestones, history.flush()));
        if (evolution.spent().generations() > 0) {
            writeChampion(evolution.champion().genome());
        }
        if (evolution.search() instanceof Mapped search && evolution.spent().generations() > 0) {
            run.write(search.map());
        }
        if (setup.recipe.objective() instanceof Archive archive && !evolution.mazesChange()) {
            Json.write(run.archiveFile(), ArchivePlaces.of(archive, evolution.mazes(), setup.recipe.world()));
        }
    }

    private void resume() {
        try {
            Checkpoint.of(run, files).ifPresent(checkpoint -> {
                history = new HistoryWriter(run.historyFile(), checkpoint.historyLength());
                evolution.restore(checkpoint.evolution(), files);
                setup.products(Stateful.class)
                        .forEach((path, product) -> product.restore(files.decode(
                                requireNonNull(checkpoint.products().get(path)))));
                setup.prepared.putAll(checkpoint.prepared());
                milestones.addAll(checkpoint.milestones());
            });
        } catch (DamagedFileException e) {
            setup.job
                    .shared()
                    .listener()
                    .note(e.getMessage() + ", so this run begins again. Its results will be the same.");
        }
    }

    private void writeChampion(Genome genome) {
        ControllerFile.write(run.championFile(), setup.job.stored().manifest().settings(), setup.model.store(genome));
    }
}
