package org.clew.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import org.clew.api.BadInputException;
import org.clew.api.maze.Maze;
import org.clew.api.world.Controller;
import org.clew.api.world.Trace;
import org.clew.engine.analysis.Words;
import org.clew.engine.binding.Spot;
import org.clew.engine.document.Place;
import org.clew.engine.pictures.MazePicture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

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

    @Mixin
    Conversion files = new Conversion();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "svg or png. Default: by the file's extension, else svg.")
    @Nullable
    Format format;

    @Option(
            names = "--controller",
            paramLabel = "CONTROLLER",
            description = "Draws the path of a controller file, a run's champion or a baseline, in blue.")
    @Nullable
    String controller;

    @Mixin
    ControllerOptions controllers = new ControllerOptions();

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
        if (Files.isDirectory(files.source)) {
            throw new BadInputException(files.source + " is a folder, and render draws one maze: name a file.");
        }
        Path destination = files.destination();
        Format chosen = format == null ? formatOf(destination) : format;
        Maze maze = session.mazeFiles().read(files.source).getFirst().maze();
        MazePicture picture = new MazePicture(maze);
        if (shortestPath) {
            picture.withShortestPath();
        }
        if (controller != null) {
            picture.withPath(trace(controllers.find(session, controller), maze));
        }
        int pixels = cellPixels == null ? picture.usualCellPixels() : cellPixels;
        if (pixels < 1) {
            throw new BadInputException("--cell-pixels: must be at least 1, not " + pixels + ".");
        }
        Output.write(session, destination, chosen == Format.PNG ? picture.png(pixels) : picture.svg(pixels));
    }

    private Trace trace(Controller<?> agent, Maze maze) {
        new Spot(new Place(files.source.toString(), 0), "")
                .check(() -> agent.world().check(maze));
        int limit = controllers.stepLimit(agent);
        Trace trace = agent.trace(maze, limit);
        session.note(Ending.of(trace.outcome(), limit).phrase() + " "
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
