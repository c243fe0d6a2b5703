package org.clew.engine.runner;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.clew.engine.binding.Assembly;
import org.clew.engine.binding.Setting;
import org.clew.engine.catalog.Culprit;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.experiment.Configuration;
import org.clew.engine.store.Budget;
import org.clew.engine.store.StateFiles;
import org.clew.engine.store.StoredConfiguration;

/** A configuration that is being run, with its folder. */
record Job(Configuration configuration, StoredConfiguration stored, Shared shared, Supplier<StateFiles> stateFiles) {

    static Job of(Configuration configuration, StoredConfiguration stored, Shared shared) {
        Once<StateFiles> files = new Once<>();
        return new Job(
                configuration,
                stored,
                shared,
                () -> files.get(
                        "",
                        () -> new StateFiles(
                                configuration.assemble(new Assembly()).model())));
    }

    /** The plugins that it uses and that are not part of Clew. */
    List<PluginInfo> usersPlugins() {
        return Culprit.usersOwn(configuration
                .settings()
                .walk()
                .flatMap(setting -> setting instanceof Setting.Use use ? Stream.of(use.plugin()) : Stream.empty())
                .distinct()
                .toList());
    }

    Budget budget() {
        return configuration.manifest().budget();
    }

    Setting setting(String key) {
        return configuration.settings().get(key);
    }
}
