package org.clew.engine.replay;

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
 * @param picked the indices of the mazes that belong to it
 * @param maxSteps the step limit that goes with the mazes, if one does
 */
public record Course(String key, String title, List<Maze> mazes, List<Integer> picked, OptionalInt maxSteps) {
    private static final int SAMPLES = 100;

    public static Course of(String key, String title, List<Maze> mazes, OptionalInt maxSteps) {
        return new Course(
                key, title, mazes, IntStream.range(0, mazes.size()).boxed().toList(), maxSteps);
    }

    /** Mazes to try when there are no others. */
    public static Course samples(MazeSource source) {
        return of(
                "samples",
                "Generated " + source.size(),
                source.draw(SAMPLES, Rng.of(1, "samples")),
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

    /** The maze at a position from 0, named by its number in the whole set. */
    public NamedMaze get(int position) {
        int index = picked.get(position);
        return new NamedMaze(mazes.size() == 1 ? title : "maze " + (index + 1), mazes.get(index));
    }
}
