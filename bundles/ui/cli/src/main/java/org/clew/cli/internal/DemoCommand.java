package org.clew.cli.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.clew.engine.store.Results;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "Runs 'quickstart', prints the comparison, writes a report, and opens the workbench if there is a"
                + " display.",
        footer = {"", "Example: clew demo --out first-try"})
final class DemoCommand implements Callable<Integer> {
    private final Session session;

    @Option(names = "--out", paramLabel = "DIR", description = "The results folder. Default: results/quickstart.")
    @Nullable
    Path out;

    DemoCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        RunCommand run = new RunCommand(session);
        run.experiments.name = "clew:quickstart.yaml";
        run.out = out;
        RunCommand.Ran ran = run.runAll();
        if (ran.status() != 0) {
            return ran.status();
        }
        Results results = ran.results().getFirst();
        Comparisons.writeReport(session, results);
        if (hasDisplay()) {
            return session.openWorkbench(List.of(results.path().toString()));
        }
        session.note("There is no display here. With one, 'clew " + results.path()
                + "' opens the results in the workbench.");
        return 0;
    }

    private static boolean hasDisplay() {
        return !System.getProperty("os.name").equals("Linux")
                || Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                        .anyMatch(
                                name -> !System.getenv().getOrDefault(name, "").isEmpty());
    }
}
