package org.clew.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Endpoints;
import org.clew.api.maze.Maze;
import org.clew.engine.binding.MazeFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "convert",
        description = "Writes a maze, or a folder of them, in another format.",
        footer = {"", "Example: clew maze convert japan.maz japan.txt"})
final class MazeConvertCommand implements Runnable {
    private final Session session;

    @Mixin
    Conversion files = new Conversion();

    @Option(
            names = {"--format", "--to"},
            paramLabel = "MAZE-FORMAT",
            description = "A maze format. Default: by the file's extension, else wall-text.")
    @Nullable
    String format;

    @Option(
            names = "--endpoints",
            paramLabel = "WHERE",
            description = "Moves the start and the goal: corners, diagonal or micromouse.")
    @Nullable
    Endpoints endpoints;

    MazeConvertCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        Path destination = files.destination();
        MazeWriter writer = MazeWriter.of(session, format, destination);
        SequencedMap<String, Maze> named = new LinkedHashMap<>();
        Rng random = Rng.of(1);
        for (MazeFiles.MazeFile file : session.mazeFiles().read(files.source)) {
            // One maze is often there in two formats, and then the second is named after its format.
            String name = String.valueOf(file.file().getFileName());
            String stem = name.replaceFirst("(?<=.)\\.[^.]*$", "");
            while (named.containsKey(stem)) {
                stem += "-" + file.format();
            }
            named.put(stem, moveEndpoints(file, random));
        }
        writer.write(named, destination, Files.isDirectory(files.source));
    }

    private Maze moveEndpoints(MazeFiles.MazeFile file, Rng random) {
        if (endpoints == null) {
            return file.maze();
        }
        if (file.maze() instanceof CellMaze cells) {
            return endpoints.place(Carving.of(cells), random);
        }
        throw new BadInputException(
                file.file() + ": --endpoints needs a maze of cells. Edit this file's header instead.");
    }
}
