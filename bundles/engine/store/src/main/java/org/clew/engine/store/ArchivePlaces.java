package org.clew.engine.store;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.search.Archive;
import org.clew.api.world.World;

/**
 * Where the behaviours in an objective's archive end, for showing. The archive itself is in the checkpoint.
 *
 * @param behaviours how many the archive holds; of a large one, an even sample is given
 * @param mazes for each of the first training mazes, x and y of each behaviour in turn, oldest first
 */
public record ArchivePlaces(int format, int behaviours, List<float[]> mazes) {
    private static final int MAX_MAZES = 10;
    private static final int MAX_BEHAVIOURS = 1000;

    /** Two decimals are finer than a picture shows, and keep the file small. */
    private static final float GRAIN = 100;

    public static ArchivePlaces of(Archive archive, List<Maze> training, World world) {
        List<float[]> behaviours = archive.behaviours().stream()
                .filter(behaviour -> behaviour.length > 0 && behaviour.length % (2 * training.size()) == 0)
                .toList();
        int count = Math.min(behaviours.size(), MAX_BEHAVIOURS);
        List<float[]> mazes = new ArrayList<>();
        for (int maze = 0; maze < Math.min(training.size(), MAX_MAZES); maze++) {
            float scale = world.behaviourScale(training.get(maze));
            float[] places = new float[2 * count];
            for (int i = 0; i < places.length; i++) {
                float[] behaviour = behaviours.get((int) ((long) (i / 2) * behaviours.size() / count));
                int end = (maze + 1) * (behaviour.length / training.size());
                places[i] = Math.round(behaviour[end - 2 + i % 2] / scale * GRAIN) / GRAIN;
            }
            mazes.add(places);
        }
        return new ArchivePlaces(Format.CURRENT, behaviours.size(), mazes);
    }

    /** The places in one of the {@link #mazes}, oldest first. */
    public List<Point> in(int maze) {
        float[] places = mazes.get(maze);
        return IntStream.range(0, places.length / 2)
                .mapToObj(i -> new Point(places[2 * i], places[2 * i + 1]))
                .toList();
    }
}
