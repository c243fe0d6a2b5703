package org.clew.engine.cluster.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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
    private final Thread thread;

    /** Begins, on one thread. */
    WarmUp(ExperimentReader reader, Path folder) {
        thread = Thread.ofPlatform().name("warm-up").daemon().start(() -> run(reader, folder));
    }

    void stop() {
        runner.stop();
    }

    /** Waits for its end, and says whether that came in time. */
    boolean await(Duration longest) {
        try {
            return thread.join(longest);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        }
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
