package org.clew.cli.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.experiment.ExperimentFile;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Prints a script that makes Tab complete commands, options and names in bash and zsh.",
        footer = {"", "Example: source <(clew completion)"})
final class CompletionCommand implements Runnable {
    private final Session session;

    @Spec
    @Nullable
    CommandSpec spec;

    CompletionCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        session.out()
                .print(AutoComplete.bash(
                        "clew", new CommandLine(outline(requireNonNull(spec).root()))));
    }

    /** The command again, with the values that only a running Clew knows. */
    private CommandSpec outline(CommandSpec command) {
        CommandSpec outline = CommandSpec.create().name(command.name());
        for (OptionSpec option : command.options()) {
            outline.addOption(OptionSpec.builder(option.names())
                    .type(option.typeInfo().isBoolean() ? boolean.class : type(option))
                    .paramLabel(option.paramLabel())
                    .hidden(option.hidden())
                    .completionCandidates(values(option))
                    .build());
        }
        for (PositionalParamSpec argument : command.positionalParameters()) {
            outline.addPositional(PositionalParamSpec.builder()
                    .index(argument.index())
                    .type(type(argument))
                    .paramLabel(argument.paramLabel())
                    .completionCandidates(values(argument))
                    .build());
        }
        command.subcommands().forEach((name, inner) -> {
            if (!inner.getCommandSpec().usageMessage().hidden()) {
                outline.addSubcommand(name, outline(inner.getCommandSpec()));
            }
        });
        return outline;
    }

    private static Class<?> type(ArgSpec argument) {
        return argument.auxiliaryTypes()[0] == Path.class ? Path.class : String.class;
    }

    /** A label that is a kind of plugin, such as WORLD, stands for that kind's ids. Null leaves the shell to offer files. */
    private @Nullable List<String> values(ArgSpec argument) {
        Iterable<String> declared = argument.completionCandidates();
        String label = argument.paramLabel().toLowerCase(Locale.ROOT);
        Stream<String> values = switch (label) {
            case "experiment" -> session.shipped().all().stream().map(ExperimentFile::name);
            case "plugin" -> session.catalog().plugins().stream().map(PluginInfo::id);
            default ->
                declared == null
                        ? session.catalog().ofKind(label).stream().map(PluginInfo::id)
                        : StreamSupport.stream(declared.spliterator(), false)
                                .map(value -> value.toLowerCase(Locale.ROOT).replace('_', '-'));
        };
        List<String> distinct = values.distinct().toList();
        return distinct.isEmpty() ? null : distinct;
    }
}
