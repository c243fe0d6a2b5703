package org.clew.cli.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.clew.engine.analysis.Words;
import org.clew.engine.experiment.Configuration;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.runner.Failure;
import org.clew.engine.runner.Run;
import org.clew.engine.runner.Runner;
import org.clew.engine.runner.Workforce;
import org.clew.engine.store.Results;

/** Runs experiments in a terminal: with a progress bar, and a clean stop on Ctrl-C. */
final class Execution {
    /** Longer than any workforce takes to stop, unless it is still starting. */
    private static final Duration LONGEST_STOP = Duration.ofSeconds(4);

    private final Session session;
    private volatile ProgressBar bar;

    Execution(Session session) {
        this.session = session;
        bar = new ProgressBar("", session.err());
    }

    /** Prints a message clear of the bar, from any thread. */
    void note(String message) {
        bar.note(message);
    }

    Runner.Ending run(
            Workforce workforce,
            Experiment experiment,
            Predicate<Configuration> chosen,
            Path folder,
            List<Results> earlier) {
        bar = new ProgressBar(experiment.name(), session.err());
        Runner runner = new Runner(workforce, bar);
        CompletableFuture<Boolean> returned = new CompletableFuture<>();
        Thread onSignal = new Thread(() -> {
            runner.stop();
            returned.completeOnTimeout(false, LONGEST_STOP.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            bar.note("Stopped. Run the same command again to resume from the checkpoints in " + folder + ".");
        });
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            Runner.Ending ending = runner.run(experiment, chosen, folder, earlier);
            bar.clear();
            report(ending.failures());
            return ending;
        } finally {
            returned.complete(true);
            removeOrAwaitExit(onSignal);
        }
    }

    private void report(List<Failure> failures) {
        failures.stream()
                .collect(Collectors.groupingBy(Failure::message, LinkedHashMap::new, Collectors.toList()))
                .forEach((message, alike) -> {
                    session.note("Error in " + Run.name(alike.getFirst().run())
                            + (alike.size() > 1 ? " and " + Words.count(alike.size() - 1, "other") : "") + ": "
                            + message);
                });
        if (!failures.isEmpty()) {
            session.note("Finished runs are kept. Once this is mended, the same command does the rest.");
        }
    }

    /** After a signal nothing more is to be started or printed, so this thread waits for the JVM to end. */
    private static void removeOrAwaitExit(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            new CompletableFuture<Void>().join();
        }
    }
}
