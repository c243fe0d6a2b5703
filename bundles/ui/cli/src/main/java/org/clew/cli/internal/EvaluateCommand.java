package org.clew.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.clew.api.BadInputException;
import org.clew.api.maze.Maze;
import org.clew.api.world.Controller;
import org.clew.engine.analysis.WallFollowing;
import org.clew.engine.binding.MazeFiles;
import org.clew.engine.binding.Spot;
import org.clew.engine.document.Place;
import org.clew.engine.runner.Trials;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "evaluate",
        description = "Tries a controller or a baseline on maze files, folders of them, or generated mazes.",
        footer = {
            "",
            "Generated mazes are those that an experiment's test set with the same seed has: 100 unless --count says"
                    + " otherwise.",
            "",
            "Example: clew evaluate results/quickstart/regenerated/1/champion.json --size 20x20 --max-steps 800"
        })
final class EvaluateCommand implements Runnable {
    private static final int DEFAULT_COUNT = 100;

    private final Session session;

    @Parameters(
            index = "0",
            paramLabel = "CONTROLLER",
            description =
                    "A controller file, a run's folder, a shipped champion such as best/grid, or a baseline such as"
                            + " wall-follower.")
    String controllerName = "";

    @Parameters(
            index = "1..*",
            paramLabel = "MAZE",
            description = "Maze files or folders. With none, mazes are generated.")
    List<String> paths = new ArrayList<>();

    @Mixin
    ControllerOptions controllers = new ControllerOptions();

    @Mixin
    Listing listing = new Listing();

    @Option(
            names = "--wall-following",
            description = "Adds a column with the share of each path that follows one wall, from 0 to 1.")
    boolean wallFollowing;

    @Mixin
    MazeOptions generated = new MazeOptions();

    EvaluateCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        Controller<?> controller = controllers.find(session, controllerName);
        int limit = controllers.stepLimit(controller);
        List<String> names = new ArrayList<>();
        List<Maze> traced = new ArrayList<>();
        try (Trials<?> trials = new Trials<>(controller, limit)) {
            forEachMaze((name, maze) -> {
                new Spot(new Place(name, 0), "").check(() -> controller.world().check(maze));
                if (!maze.isSolvable()) {
                    session.note(name + " has no way from the start to the goal.");
                }
                names.add(name);
                trials.add(maze);
                if (wallFollowing) {
                    traced.add(maze);
                }
            });
            List<Double> following = traced.parallelStream()
                    .map(maze -> WallFollowing.share(maze, controller.trace(maze, limit))
                            .orElse(Double.NaN))
                    .toList();
            OutcomeTable table = new OutcomeTable(names, trials.outcomes(), following, limit);
            session.out().print(listing.isCsv() ? table.csv() : table.text());
        }
    }

    private void forEachMaze(BiConsumer<String, Maze> taker) {
        if (paths.isEmpty()) {
            List<Maze> mazes = generated.bind(session.binder(), DEFAULT_COUNT).draw(generated.seed);
            for (int i = 0; i < mazes.size(); i++) {
                taker.accept("generated-" + (i + 1), mazes.get(i));
            }
            return;
        }
        if (generated.isGiven()) {
            throw new BadInputException("name maze files or describe generated mazes, not both");
        }
        MazeFiles reader = session.mazeFiles();
        for (String path : paths) {
            reader.read(
                    session.locations().find(path),
                    file -> taker.accept(file.file().toString(), file.maze()));
        }
    }
}
