package org.clew.cli.internal;

import java.util.List;
import org.clew.engine.analysis.Words;
import org.clew.engine.experiment.Configuration;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.store.Manifest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "check",
        description = "Validates an experiment and lists its configurations.",
        footer = {"", "Example: clew check thesis/niching"})
final class CheckCommand implements Runnable {
    private final Session session;

    @Mixin
    ExperimentArguments experiments = new ExperimentArguments();

    CheckCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        for (Experiment experiment : experiments.read(session)) {
            List<Configuration> configurations = experiment.configurations();
            session.out()
                    .println(experiment.name() + " is valid: " + Words.count(configurations.size(), "configuration")
                            + ", " + Words.count(experiment.runs(), "run"));
            int column = 4
                    + configurations.stream()
                            .mapToInt(configuration -> configuration.name().length())
                            .max()
                            .orElse(0);
            for (Configuration configuration : configurations) {
                Manifest manifest = configuration.manifest();
                session.out()
                        .println(Text.entry(
                                2,
                                configuration.name(),
                                Math.min(column, Text.WIDTH / 2),
                                Words.count(manifest.repetitions(), "run") + " of " + manifest.budget()));
            }
        }
    }
}
