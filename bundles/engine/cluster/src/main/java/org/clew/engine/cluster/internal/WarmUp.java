package org.clew.engine.cluster.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.engine.runner.Runner;
import org.clew.engine.store.StorageException;

/** Small runs in both worlds for a shift that has no orders yet, so that its first real run finds the simulators compiled. */
final class WarmUp {
    private static final String EXPERIMENT = """
        repetitions: 1
        variants:
          robot:
            budget: {evaluations: 300}
            world: {type: robot, max-steps: 2000}
            training: {generator: prim, size: 6x6, count: 64}
            architecture: neat
            objective: hybrid
            algorithm: {type: rt-neat, population: 50}
          grid:
            budget: {simulations: 100000}
        """;

    private final Runner runner = new Runner(1, _ -> {});
    private final CompletableFuture<Void> ended;

    /** Begins, on one thread. */
    WarmUp(ExperimentReader reader, Path folder) {
        ended = CompletableFuture.runAsync(
                () -> run(reader, folder), Thread.ofPlatform().name("warm-up").daemon()::start);
    }

    void stop() {
        runner.stop();
    }

    /** Stops, and leaves it a moment to finish writing. */
    void close() {
        stop();
        ended.completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
    }

    private void run(ExperimentReader reader, Path folder) {
        try {
            ExperimentFile file = new ExperimentFile("warm-up", "warm-up", EXPERIMENT.getBytes(UTF_8), folder);
            runner.run(reader.read(file, List.of()), _ -> true, folder);
        } catch (StorageException _) {
            // The first submitter meets the same fault, and is told of it.
        }
    }
}
