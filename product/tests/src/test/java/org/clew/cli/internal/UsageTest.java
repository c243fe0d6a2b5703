package org.clew.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.clew.tests.manual.Page;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** The examples in the help and the manual against the real parser, which needs no session until a command runs. */
class UsageTest {
    private static final Pattern EXAMPLE = Pattern.compile("(?<=Example: |^  |<\\()clew[^)]*");

    @Test
    void everyCommandHasAnExampleAndIsInTheManual() {
        assertThat(visible(Cli.commands(null))).hasSizeGreaterThan(10).allSatisfy(command -> {
            List<String> examples = Stream.of(
                            command.getCommandSpec().usageMessage().footer())
                    .flatMap(line -> EXAMPLE.matcher(line).results())
                    .map(MatchResult::group)
                    .toList();
            assertThat(examples)
                    .anyMatch(example ->
                            example.startsWith(command.getCommandSpec().qualifiedName()));
            examples.forEach(UsageTest::parse);
            assertThat(Page.named("docs/commands.md").text()).contains(command.getCommandName());
        });
    }

    @Test
    void everyCommandInTheManualParses() {
        assertThat(Page.all().flatMap(page -> page.commands().stream()))
                .hasSizeGreaterThan(20)
                .allSatisfy(UsageTest::parse);
    }

    private static void parse(String command) {
        assertThatCode(() ->
                        Cli.commands(null).parseArgs(Page.arguments(command).toArray(String[]::new)))
                .as(command)
                .doesNotThrowAnyException();
    }

    private static Stream<CommandLine> visible(CommandLine command) {
        return command.getCommandSpec().usageMessage().hidden()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(command),
                        command.getSubcommands().values().stream().flatMap(UsageTest::visible));
    }
}
