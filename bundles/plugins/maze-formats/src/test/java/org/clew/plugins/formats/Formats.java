package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.maze.Endpoints;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeFormat;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;
import org.clew.testkit.TestMazes;

/** All the formats, used as the engine uses them, and mazes to try them on. */
final class Formats {
    static final SortedMap<String, MazeFormat> ALL = new TreeMap<>();

    static {
        Stream.<Plugin<Plugin.None, MazeFormat>>of(
                        new WallText(),
                        new BlockText(),
                        new BlockPng(),
                        new BlockBmp(),
                        new MicromouseBinary(),
                        new MicromouseNumbers(),
                        new Segments())
                .forEach(plugin ->
                        ALL.put(plugin.getClass().getAnnotation(About.class).id(), plugin.create(new Plugin.None())));
    }

    private Formats() {}

    static List<String> recognising(byte[] content) {
        return ALL.keySet().stream()
                .filter(id -> ALL.get(id).recognises(content))
                .toList();
    }

    static Maze read(byte[] content) {
        List<String> ids = recognising(content);
        assertThat(ids)
                .as("the formats of%n%s", new String(content, 0, Math.min(content.length, 2000), UTF_8))
                .hasSize(1);
        return ALL.get(ids.getFirst()).read(content);
    }

    static Maze read(String text) {
        return read(text.getBytes(UTF_8));
    }

    /** A maze that the format can hold, with loops, closed-off cells and, where allowed, any start and goals. */
    static Maze sample(String id, Rng random) {
        if (id.equals("segments")) {
            Supplier<Point> point = () -> new Point(random.nextInt(2400) / 8f - 20, random.nextInt(3000) / 10f);
            List<SegmentMaze.Wall> walls = Stream.generate(() -> new SegmentMaze.Wall(point.get(), point.get()))
                    .limit(1 + random.nextInt(12))
                    .toList();
            return new SegmentMaze(walls, point.get(), random.nextInt(360), point.get());
        }
        if (!id.startsWith("micromouse")) {
            return TestMazes.any(random);
        }
        Size size = id.equals("micromouse-binary")
                ? new Size(16, 16)
                : new Size(1 + random.nextInt(8), 3 + random.nextInt(6));
        return Endpoints.MICROMOUSE.place(TestMazes.walls(size, random), random);
    }
}
