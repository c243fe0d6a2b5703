package org.clew.cli.internal;

import java.util.ArrayList;
import java.util.List;
import org.clew.engine.experiment.Change;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.experiment.ExperimentReader;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say which experiment is meant. */
final class ExperimentArguments {
    @Parameters(
            paramLabel = "EXPERIMENT",
            description = "A YAML or JSON file, or a name that 'clew experiments' lists.")
    String name = "";

    @Option(
            names = "--set",
            paramLabel = "PATH=VALUE",
            description = "Changes a setting, such as algorithm.population=50. Variants and sweeps apply after it.")
    List<String> assignments = new ArrayList<>();

    /** Reads the experiment, or each of a shipped group. */
    List<Experiment> read(Session session) {
        List<Change> changes = assignments.stream().map(Change::parse).toList();
        ExperimentReader reader = new ExperimentReader(session.catalog(), session.shipped(), session::note);
        return session.shipped().find(name).stream()
                .map(file -> reader.read(file, changes))
                .toList();
    }
}
