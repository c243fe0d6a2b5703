package org.clew.ui.editor.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.clew.api.BadInputException;
import org.clew.api.Plugin;
import org.clew.engine.analysis.Words;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Culprit;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.catalog.WatchedWork;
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
    Check check(ExperimentFile file, Runnable slow, Consumer<Check> late) {
        Catalog installed = catalog.get();
        WatchedWork<Check> work = new WatchedWork<>(installed, () -> read(file, installed));
        try {
            return work.await(slow, (plugin, message) -> {
                stuck.put(plugin.factory(), message);
                work.outcome()
                        .whenComplete((_, _) -> stuck.remove(plugin.factory()))
                        .thenAccept(late);
            });
        } catch (BadInputException e) {
            return Check.failed(file, Texts.sentence(String.valueOf(e.getMessage())));
        }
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
