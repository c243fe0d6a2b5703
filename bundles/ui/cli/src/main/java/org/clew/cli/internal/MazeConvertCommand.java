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
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        description = "Writes a maze, or a folder of them, in another format.",
        footer = {"", "Example: clew maze convert japan.maz japan.txt"})
final class MazeConvertCommand implements Runnable {
    private final Session session;

    @Parameters(index = "0", paramLabel = "MAZE", description = "A maze file in any format, or a folder of them.")
    Path source = Path.of("");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "OUT",
            description = "A file, or a folder. Default: standard output.")
    @Nullable
    Path target;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "PATH",
            description = "The same as OUT.")
    @Nullable
    Path out;

    @Option(
            names = {"--format", "--to"},
            paramLabel = "ID",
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
        if (out != null && target != null) {
            throw new BadInputException("both " + target
                    + " and --out say where to write: give one. To convert several mazes, name their folder.");
        }
        Path destination = out == null ? target : out;
        MazeWriter writer = MazeWriter.of(session, format, destination);
        SequencedMap<String, Maze> named = new LinkedHashMap<>();
        Rng random = Rng.of(1);
        for (MazeFiles.MazeFile file : new MazeFiles(session.binder(), session::note).read(source)) {
            // One maze is often there in two formats, and then the second is named after its format.
            String name = String.valueOf(file.file().getFileName());
            String stem = name.replaceFirst("(?<=.)\\.[^.]*$", "");
            while (named.containsKey(stem)) {
                stem += "-" + file.format();
            }
            named.put(stem, moveEndpoints(file, random));
        }
        writer.write(named, destination, Files.isDirectory(source));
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
