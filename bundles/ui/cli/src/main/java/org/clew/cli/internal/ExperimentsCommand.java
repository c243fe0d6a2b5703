package org.clew.cli.internal;

import java.util.List;
import org.clew.engine.experiment.ExperimentFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "experiments",
        description = "Lists the shipped experiments, or prints one to copy and edit.",
        footer = {"", "Example: clew experiments quickstart > mine.yaml"})
final class ExperimentsCommand implements Runnable {
    private final Session session;

    @Parameters(
            arity = "0..1",
            paramLabel = "EXPERIMENT",
            description = "The experiment to print, or the group to list.")
    @Nullable
    String name;

    ExperimentsCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        List<ExperimentFile> files =
                name == null ? session.shipped().all() : session.shipped().find(name);
        if (name != null && files.size() == 1) {
            session.out().print(files.getFirst().text());
            return;
        }
        int column =
                2 + files.stream().mapToInt(file -> file.name().length()).max().orElse(0);
        files.forEach(file -> session.out().println(Text.entry(0, file.name(), column, file.headline())));
    }
}
