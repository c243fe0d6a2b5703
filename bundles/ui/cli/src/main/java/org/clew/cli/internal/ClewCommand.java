package org.clew.cli.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.clew.engine.catalog.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

@Command(
        name = "clew",
        description = "Evolves neural maze solvers. With no command, opens the workbench.",
        footer = {"", "Begin with 'clew demo'. Each command has its own --help.", "", "Example: clew results/quickstart"
        })
final class ClewCommand implements Callable<Integer> {
    private final Session session;

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "FILE_OR_DIR", description = "An experiment or a results folder to open.")
    @Nullable
    Path opened;

    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "A folder of extra bundles, or a plugin's project.")
    List<Path> plugins = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Shows the version.")
    boolean version;

    ClewCommand(Session session) {
        this.session = session;
    }

    @Override
    public Integer call() {
        if (opened != null && !Files.exists(opened)) {
            throw Names.unknown(
                    "command, file or folder",
                    opened.toString(),
                    requireNonNull(spec).subcommands().keySet());
        }
        return session.openWorkbench(opened == null ? List.of() : List.of(opened.toString()));
    }
}
