package org.clew.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.report.Csv;
import org.clew.engine.binding.MazeFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "info",
        description = "Describes mazes: format, size, goals, shortest path, dead ends and loops.",
        footer = {"", "Example: clew maze info mazes --format csv"})
final class MazeInfoCommand implements Runnable {
    private static final List<String> COLUMNS = List.of(
            "file",
            "width",
            "height",
            "goals",
            "shortest_path",
            "format",
            "dead_ends",
            "loops",
            "closed_off",
            "segments");

    private final Session session;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Maze files in any format, or folders of them.")
    List<String> paths = new ArrayList<>();

    @Mixin
    Listing listing = new Listing();

    MazeInfoCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        MazeFiles files = session.mazeFiles();
        StringBuilder text = new StringBuilder(listing.isCsv() ? Csv.line(COLUMNS) : "");
        for (String path : paths) {
            for (MazeFiles.MazeFile file : files.read(session.locations().find(path))) {
                text.append(listing.isCsv() ? Csv.line(row(file)) : describe(file));
                if (listing.isCsv() && !file.maze().isSolvable()) {
                    session.note(file.file() + " has no way from the start to a goal.");
                }
            }
        }
        session.out().print(text);
    }

    private static List<?> row(MazeFiles.MazeFile file) {
        return switch (file.maze()) {
            case SegmentMaze maze ->
                List.of(
                        file.file(),
                        "",
                        "",
                        1,
                        "",
                        file.format(),
                        "",
                        "",
                        "",
                        maze.walls().size());
            case CellMaze maze -> {
                MazeFacts facts = MazeFacts.of(maze);
                yield List.of(
                        file.file(),
                        maze.size().width(),
                        maze.size().height(),
                        maze.goals().length,
                        maze.isSolvable() ? maze.distance(maze.start()) : "",
                        file.format(),
                        facts.deadEnds(),
                        facts.loops(),
                        facts.closedOff(),
                        "");
            }
        };
    }

    private static String describe(MazeFiles.MazeFile file) {
        return file.file() + " (" + file.format() + ")\n"
                + switch (file.maze()) {
                    case SegmentMaze maze ->
                        "  " + Words.count(maze.walls().size(), "wall segment") + "; start " + place(maze.start())
                                + ", goal " + place(maze.goal()) + "\n";
                    case CellMaze maze -> describe(maze);
                };
    }

    private static String describe(CellMaze maze) {
        MazeFacts facts = MazeFacts.of(maze);
        int[] goals = maze.goals();
        return String.format(
                Locale.ROOT,
                "  %s cells; start %s, %s; %s\n  %s, %s, %s\n",
                maze.size(),
                place(maze.size(), maze.start()),
                goals.length == 1 ? "goal " + place(maze.size(), goals[0]) : Words.count(goals.length, "goal"),
                maze.isSolvable()
                        ? "shortest path " + Words.count(maze.distance(maze.start()), "move")
                        : "no way from the start to a goal",
                Words.count(facts.deadEnds(), "dead end"),
                Words.count(facts.loops(), "loop"),
                Words.count(facts.closedOff(), "closed-off cell"));
    }

    private static String place(Size size, int cell) {
        return "(" + size.x(cell) + ", " + size.y(cell) + ")";
    }

    private static String place(Point point) {
        return ("(" + point.x() + ", " + point.y() + ")").replaceAll("\\.0\\b", "");
    }
}
