package org.clew.engine.runner;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.maze.Maze;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Preparation;
import org.clew.api.search.Stage;
import org.clew.api.search.Training;
import org.clew.api.world.Rules;
import org.clew.api.world.Simulator;
import org.clew.api.world.Trace;
import org.clew.engine.binding.Assembly;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.store.Budget;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.Digest;
import org.clew.engine.store.Spent;
import org.clew.engine.store.StateFiles;

/** Work that repetitions share. It is done on plugins of its own, so it leaves no mark on the run that asks first. */
final class Preparations implements Stage<Genome> {
    private final Setup setup;
    private final Rng random;
    private final Simulator<Genome> recorder;
    private long simulations;

    /** The value, and the simulations of each piece of shared work that went into it. */
    record Result(Map<String, Long> simulations, Record value) {}

    private record Stored(Map<String, Long> simulations, byte[] value) {}

    private Preparations(Setup setup, PluginInfo plugin) {
        this.setup = setup;
        random = Rng.of(setup.recipe.seed(), "preparation", plugin.kind(), plugin.id());
        recorder = setup.recipe
                .world()
                .simulator(setup.model, new Rules(setup.recipe.world().maxSteps(), false));
    }

    static <T extends Record> T obtain(Preparation<Genome, T> preparation, Setup asking) {
        int index = asking.products.stream()
                .map(Assembly.Product::instance)
                .toList()
                .indexOf(preparation);
        if (index < 0) {
            throw new IllegalArgumentException(
                    "A Preparation must be the product of a plugin, but " + preparation.getClass() + " is not");
        }
        Job job = asking.job;
        Digest digest = new Digest().add(asking.products.get(index).use().digest());
        Stream.of("seed", "world", "architecture", "objective")
                .forEach(key -> digest.add(job.setting(key).digest()));
        String key = digest.finish();
        Result result = job.shared().prepared().get(key, () -> {
            StateFiles files = job.stateFiles().get();
            Stored stored = load(job, key).orElseGet(() -> prepare(new Setup(job), index, key));
            return new Result(stored.simulations(), files.decode(stored.value()).as(preparation.resultType()));
        });
        asking.prepared.putAll(result.simulations());
        return preparation.resultType().cast(result.value());
    }

    private static Optional<Stored> load(Job job, String key) {
        try {
            return job.stateFiles()
                    .get()
                    .read(job.shared().results().preparedFile(key))
                    .map(saved -> saved.as(Stored.class));
        } catch (DamagedFileException e) {
            job.shared().listener().note(e.getMessage() + ", so its work is done again.");
            return Optional.empty();
        }
    }

    @SuppressWarnings("unchecked")
    private static Stored prepare(Setup setup, int index, String key) {
        Assembly.Product product = setup.products.get(index);
        Preparations stage = new Preparations(setup, product.use().plugin());
        Record value = ((Preparation<Genome, ?>) product.instance()).prepare(stage);
        setup.prepared.put(key, stage.simulations);
        StateFiles files = setup.job.stateFiles().get();
        Stored stored = new Stored(setup.prepared, files.encode(value));
        files.write(setup.job.shared().results().preparedFile(key), stored);
        return stored;
    }

    @Override
    public Genome evolve(Algorithm<Genome> algorithm, Training training, long limit) {
        long seed = random.nextLong();
        Evolution evolution = new Evolution(
                setup, algorithm, training, Rng.of(seed, "search"), Rng.of(seed, "shared"), Rng.of(seed, "own"));
        Budget budget = new Budget(Optional.of(limit), Optional.empty(), false);
        while (evolution.canStep(budget, Spent.NOTHING)) {
            setup.job.shared().crew().checkStopping();
            evolution.step();
        }
        simulations += evolution.spent().simulations();
        return evolution.champion().genome();
    }

    @Override
    public Trace trace(Genome genome, Maze maze) {
        simulations++;
        return recorder.trace(genome, maze);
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
        return obtain(preparation, setup);
    }
}
