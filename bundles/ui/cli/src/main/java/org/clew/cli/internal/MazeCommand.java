package org.clew.cli.internal;

import org.clew.api.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "maze",
        description = "Makes, describes, converts and draws mazes.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Example: clew maze generate --size 8x5"})
final class MazeCommand implements Runnable {
    private MazeCommand() {}

    static CommandLine withSubcommands(Session session) {
        return new CommandLine(new MazeCommand())
                .addSubcommand(new MazeGenerateCommand(session))
                .addSubcommand(new MazeInfoCommand(session))
                .addSubcommand(new MazeConvertCommand(session))
                .addSubcommand(new MazeRenderCommand(session));
    }

    @Override
    public void run() {
        throw new BadInputException("say what to do: clew maze generate, info, convert or render.");
    }
}
