package org.clew.engine.replay;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeSource;

/**
 * Mazes to step through.
 *
 * @param key the same for the corresponding course of another run
 * @param files those that the mazes come from, in their order; empty if they are generated
 * @param picked the indices of the mazes that belong to it
 * @param maxSteps the step limit that goes with the mazes, if one does
 */
public record Course(
        String key, String title, List<Maze> mazes, List<Path> files, List<Integer> picked, OptionalInt maxSteps) {
    private static final int SAMPLES = 100;

    public static Course of(String key, String title, List<Maze> mazes, List<Path> files, OptionalInt maxSteps) {
        return new Course(
                key,
                title,
                mazes,
                files.size() == mazes.size() ? files : List.of(),
                IntStream.range(0, mazes.size()).boxed().toList(),
                maxSteps);
    }

    /** Mazes to try when there are no others. */
    public static Course samples(MazeSource source) {
        return of(
                "samples",
                "Generated " + source.size(),
                source.draw(SAMPLES, Rng.of(1, "samples")),
                List.of(),
                OptionalInt.empty());
    }

    public static String testKey(String test) {
        return "test/" + test;
    }

    public static String failedKey(String test) {
        return "failed/" + test;
    }

    public int size() {
        return picked.size();
    }

    /** The maze at a position from 0, named by its file or its number in the whole set. */
    public NamedMaze get(int position) {
        int index = picked.get(position);
        String number = mazes.size() == 1 ? title : "maze " + (index + 1);
        return new NamedMaze(
                files.isEmpty() ? number : String.valueOf(files.get(index).getFileName()), mazes.get(index));
    }

    /** Whether a maze's name says more than its position does. */
    public boolean hasTellingNames() {
        return mazes.size() > 1 && (!files.isEmpty() || size() < mazes.size());
    }
}
