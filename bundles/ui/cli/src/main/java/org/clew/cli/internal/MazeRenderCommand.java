package org.clew.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import org.clew.api.BadInputException;
import org.clew.api.maze.Maze;
import org.clew.api.world.Controller;
import org.clew.api.world.Trace;
import org.clew.engine.analysis.Words;
import org.clew.engine.binding.Binder;
import org.clew.engine.binding.MazeFiles;
import org.clew.engine.binding.Spot;
import org.clew.engine.document.Place;
import org.clew.engine.pictures.MazePicture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "render",
        description = "Draws a maze as SVG or PNG: the start is a green disc, and a goal an orange square.",
        footer = {"", "Example: clew maze render maze.txt maze.png --controller wall-follower --shortest-path"})
final class MazeRenderCommand implements Runnable {
    private final Session session;

    enum Format {
        SVG,
        PNG
    }

    @Parameters(index = "0", paramLabel = "MAZE", description = "A maze file in any format.")
    Path source = Path.of("");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "OUT",
            description = "An .svg or .png file. Default: standard output.")
    @Nullable
    Path target;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "FILE",
            description = "The same as OUT.")
    @Nullable
    Path out;

    @Option(names = "--format", paramLabel = "svg|png", description = "Default: by the file's extension, else svg.")
    @Nullable
    Format format;

    @Option(
            names = "--controller",
            paramLabel = "CONTROLLER",
            description = "Draws the path of a controller file, a run's champion or a baseline, in blue.")
    @Nullable
    String controller;

    @Option(names = "--world", paramLabel = "ID", description = "The controller's world, if not its own.")
    @Nullable
    String world;

    @Option(names = "--max-steps", paramLabel = "N", description = "The controller's step limit, if not its world's.")
    @Nullable
    String maxSteps;

    @Option(names = "--shortest-path", description = "Draws a shortest path, in yellow.")
    boolean shortestPath;

    @Option(
            names = "--cell-pixels",
            paramLabel = "N",
            description = "The width of a cell. Default: 32, or less in a large maze.")
    @Nullable
    Integer cellPixels;

    MazeRenderCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        Path destination = out == null ? target : out;
        Format chosen = format == null ? formatOf(destination) : format;
        if (Files.isDirectory(source) || (out != null && target != null)) {
            throw new BadInputException("render draws one maze: name one maze file, and at most one picture.");
        }
        Binder binder = session.binder();
        Maze maze = new MazeFiles(binder, session::note).read(source).getFirst().maze();
        MazePicture picture = new MazePicture(maze);
        if (shortestPath) {
            picture.withShortestPath();
        }
        if (controller != null) {
            picture.withPath(trace(Controllers.find(session, binder, controller, world), maze));
        }
        int pixels = cellPixels == null ? picture.usualCellPixels() : cellPixels;
        if (pixels < 1) {
            throw new BadInputException("--cell-pixels: must be at least 1, not " + pixels + ".");
        }
        Output.write(session, destination, chosen == Format.PNG ? picture.png(pixels) : picture.svg(pixels));
    }

    private Trace trace(Controller<?> agent, Maze maze) {
        new Spot(new Place(source.toString(), 0), "").check(() -> agent.world().check(maze));
        Trace trace = agent.trace(maze, Controllers.stepLimit(agent, maxSteps));
        session.note((trace.outcome().solved() ? "Solved in " : "Not solved after ")
                + Words.count(trace.outcome().steps(), "step") + ".");
        return trace;
    }

    private static Format formatOf(@Nullable Path file) {
        if (file == null || Output.hasExtension(file, "svg")) {
            return Format.SVG;
        }
        if (Output.hasExtension(file, "png")) {
            return Format.PNG;
        }
        throw new BadInputException(file + ": end the name in .svg or .png, or give --format.");
    }
}
