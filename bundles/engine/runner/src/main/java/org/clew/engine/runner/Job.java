package org.clew.engine.runner;

import java.util.function.Supplier;
import org.clew.engine.binding.Assembly;
import org.clew.engine.binding.Setting;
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

    Budget budget() {
        return configuration.manifest().budget();
    }

    Setting setting(String key) {
        return configuration.settings().get(key);
    }
}
