package org.clew.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Culprit;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.extensions.PluginFolders;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.StorageException;
import org.clew.host.Application;
import org.clew.host.Host;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the command line, and turns what goes wrong into a message and an exit status. */
@Component
public final class Cli implements Application {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    private static final List<String> HELP = List.of("-h", "--help", "--version");

    private final Session session;

    @Activate
    public Cli(
            BundleContext context,
            @Reference Host host,
            @Reference PluginRegistry registry,
            @Reference PluginFolders folders) {
        session = new Session(
                context,
                host,
                registry,
                folders,
                new PrintWriter(System.out, false, UTF_8),
                new PrintWriter(System.err, true, UTF_8));
    }

    @Override
    public int run(List<String> arguments) {
        // The plugins start while the command line is parsed. Help does without them.
        CompletableFuture<Void> starting = Collections.disjoint(arguments, HELP)
                ? CompletableFuture.runAsync(session::startBuiltInPlugins, task -> new Thread(task).start())
                : CompletableFuture.completedFuture(null);
        CommandLine line = commands(session)
                .setOut(session.out())
                .setErr(session.err())
                .setParameterExceptionHandler((e, _) -> badUsage(e))
                .setExecutionExceptionHandler((e, _, _) -> failure(e));
        line.getCommandSpec().version("Clew " + session.host().version());
        try {
            return line.setExecutionStrategy(this::execute).execute(arguments.toArray(String[]::new));
        } finally {
            session.out().flush();
            starting.join();
        }
    }

    static CommandLine commands(Session session) {
        return new CommandLine(new ClewCommand(session))
                .addSubcommand(new DemoCommand(session))
                .addSubcommand(new RunCommand(session))
                .addSubcommand(new ExperimentsCommand(session))
                .addSubcommand(new CheckCommand(session))
                .addSubcommand(new ReportCommand(session))
                .addSubcommand(new EvaluateCommand(session))
                .addSubcommand(MazeCommand.withSubcommands(session))
                .addSubcommand(new PluginsCommand(session))
                .addSubcommand(new NewPluginCommand(session))
                .addSubcommand(new NewClusterCommand(session))
                .addSubcommand(new WorkerCommand(session))
                .addSubcommand(new ClusterCommand(session))
                .addSubcommand(new ShiftCommand(session))
                .addSubcommand(new CompletionCommand(session))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(Text.WIDTH);
    }

    private int execute(ParseResult parsed) {
        Integer helped = CommandLine.executeHelpRequest(parsed);
        if (helped != null) {
            return helped;
        }
        try {
            ClewCommand clew = parsed.commandSpec().commandLine().getCommand();
            session.loadPlugins(clew.plugins);
            return new RunLast().execute(parsed);
        } catch (BadInputException | StorageException | LinkageError | StackOverflowError | AssertionError e) {
            return failure(e);
        } catch (OutOfMemoryError _) {
            session.note(
                    "Error: out of memory. Use smaller mazes or fewer of them, or allow more with CLEW_OPTS=-Xmx8g.");
            return FAILED;
        }
    }

    private int badUsage(ParameterException e) {
        session.note("Error: " + e.getMessage());
        UnmatchedArgumentException.printSuggestions(e, session.err());
        session.note("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return BAD_INPUT;
    }

    private int failure(Throwable e) {
        switch (e) {
            case BadInputException _, StorageException _ -> session.note("Error: " + e.getMessage());
            case DamagedFileException _ ->
                session.note("Error: " + e.getMessage() + ". Restore it, or delete it and run the experiment again.");
            default ->
                Culprit.explain(e, session.catalog().plugins())
                        .ifPresentOrElse(
                                fault -> session.note("Error: " + fault), () -> e.printStackTrace(session.err()));
        }
        return e instanceof BadInputException || e instanceof DamagedFileException ? BAD_INPUT : FAILED;
    }
}
