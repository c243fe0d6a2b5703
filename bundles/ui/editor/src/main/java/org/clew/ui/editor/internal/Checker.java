package org.clew.ui.editor.internal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.clew.api.BadInputException;
import org.clew.api.Plugin;
import org.clew.engine.analysis.Words;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Culprit;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.Stall;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.engine.experiment.ShippedExperiments;
import org.clew.engine.store.StorageException;
import org.clew.ui.widgets.Texts;

/**
 * Checks experiments as {@code clew check} does, which runs the code of users' plugins. A thread that is stuck in one
 * cannot be ended, so that plugin is not called again until it has returned or been rebuilt. Thread-safe.
 */
final class Checker {
    private static final Duration SAMPLING = Duration.ofMillis(700);

    private final Supplier<Catalog> catalog;
    private final ShippedExperiments shipped;
    private final Map<Plugin<?, ?>, String> stuck = new ConcurrentHashMap<>();

    Checker(Supplier<Catalog> catalog, ShippedExperiments shipped) {
        this.catalog = catalog;
        this.shipped = shipped;
    }

    /**
     * Waits for the outcome, unless a plugin seems to hang.
     *
     * @param slow is told now and then while it takes long
     * @param late hears the true outcome, on another thread, if that plugin was only slow
     */
    Check check(ExperimentFile file, Runnable slow, Consumer<Check> late) throws InterruptedException {
        Catalog installed = catalog.get();
        CompletableFuture<Check> outcome = new CompletableFuture<>();
        Thread thread = Thread.ofPlatform()
                .name("Checking " + file.name())
                .daemon()
                .uncaughtExceptionHandler((_, failure) -> outcome.completeExceptionally(failure))
                .start(() -> outcome.complete(read(file, installed)));
        Stall stall = new Stall(thread, Culprit.usersOwn(installed.plugins()));
        while (!thread.join(SAMPLING)) {
            Culprit culprit = stall.culprit(0).orElse(null);
            if (culprit != null) {
                String message = Stall.describe(culprit) + " Unless it is just slow, mend it there and build it again.";
                stuck.put(culprit.plugin().factory(), message);
                var _ = outcome.whenComplete(
                                (_, _) -> stuck.remove(culprit.plugin().factory()))
                        .thenAccept(late);
                return Check.failed(file, Texts.sentence(message));
            }
            slow.run();
        }
        return outcome.join();
    }

    private Check read(ExperimentFile file, Catalog installed) {
        Catalog guarded =
                new Catalog(installed.plugins().stream().map(this::guarded).toList(), installed.problems());
        List<String> notes = new ArrayList<>();
        try {
            Experiment experiment = new ExperimentReader(guarded, shipped, notes::add).read(file, List.of());
            String size = Words.count(experiment.configurations().size(), "configuration") + ", "
                    + Words.count(experiment.runs(), "run") + ".";
            return Check.passed(notes.isEmpty() ? size : size + " " + notes.getFirst());
        } catch (BadInputException | StorageException e) {
            return Check.failed(file, String.valueOf(e.getMessage()));
        } catch (RuntimeException | LinkageError e) {
            return Check.failed(
                    file,
                    Texts.sentence(
                            Culprit.explain(e, installed.plugins()).orElseThrow(() -> new IllegalStateException(e))));
        }
    }

    private PluginInfo guarded(PluginInfo plugin) {
        String message = stuck.get(plugin.factory());
        return message == null
                ? plugin
                : new PluginInfo(
                        plugin.kind(), plugin.about(), plugin.genome(), plugin.parameters(), plugin.origin(), _ -> {
                            throw new BadInputException(message);
                        });
    }
}
