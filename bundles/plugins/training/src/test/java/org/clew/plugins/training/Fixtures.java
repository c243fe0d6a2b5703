package org.clew.plugins.training;

import java.util.List;
import java.util.stream.Stream;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Endpoints;
import org.clew.api.maze.Generator;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeSource;
import org.clew.api.maze.Size;
import org.clew.api.search.Training;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;

final class Fixtures {
    private static final Generator COMB = (carving, random) -> {
        for (int cell = 1; cell < carving.size().cells(); cell++) {
            boolean up = carving.size().y(cell) > 0 && (carving.size().x(cell) == 0 || random.chance(0.5));
            carving.open(cell, up ? Heading.UP : Heading.LEFT);
        }
    };

    private Fixtures() {}

    static MazeSource source(int width) {
        return new MazeSource(COMB, new Size(width, 6), Endpoints.CORNERS, 0, List.of());
    }

    static Training set(int width, boolean regenerate) {
        return new MazeSet().create(new MazeSet.Parameters(source(width), 2, regenerate, false));
    }

    static List<Integer> widths(List<Maze> mazes) {
        return mazes.stream().map(maze -> ((CellMaze) maze).size().width()).toList();
    }

    /** A member for each word, with + for a maze that it solved and - for one that it failed. */
    static List<Evaluation> population(String words) {
        return Stream.of(words.split(" ", -1))
                .map(word -> new Evaluation(word.chars()
                        .mapToObj(mark -> new Outcome(mark == '+', 1, 0, 0, 0, 0, new float[0]))
                        .toList()))
                .toList();
    }
}
