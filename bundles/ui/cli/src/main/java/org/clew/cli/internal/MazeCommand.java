package org.clew.cli.internal;

import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "maze",
        description = "Makes, describes, converts and draws mazes.",
        synopsisSubcommandLabel = "COMMAND")
final class MazeCommand {
    private MazeCommand() {}

    static CommandLine withSubcommands(Session session) {
        return new CommandLine(new MazeCommand())
                .addSubcommand(new MazeGenerateCommand(session))
                .addSubcommand(new MazeInfoCommand(session))
                .addSubcommand(new MazeConvertCommand(session))
                .addSubcommand(new MazeRenderCommand(session));
    }
}
