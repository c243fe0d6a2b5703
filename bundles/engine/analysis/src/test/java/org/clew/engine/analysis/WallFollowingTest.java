package org.clew.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;
import org.clew.api.world.Frame;
import org.clew.api.world.Outcome;
import org.clew.api.world.Trace;
import org.junit.jupiter.api.Test;

class WallFollowingTest {
    /** A cross, with the start in its left arm and the goal in its top one. */
    private static final CellMaze CROSS = cross();

    private static CellMaze cross() {
        Carving carving = new Carving(new Size(3, 3));
        Heading.ALL.forEach(side -> carving.open(4, side));
        return carving.toMaze(3, 1);
    }

    @Test
    void countsTheMovesOfTheBetterHand() {
        assertThat(WallFollowing.share(CROSS, cells(3, 4, 7, 4, 5, 4, 1))).hasValue(1);
        assertThat(WallFollowing.share(CROSS, cells(3, 4, 1))).hasValue(1);
        // Straight on is neither hand's choice, turning back in a dead end is both's, and the last turn is the right's.
        assertThat(WallFollowing.share(CROSS, cells(3, 4, 5, 4, 1))).hasValue(2 / 3.0);
        assertThat(WallFollowing.share(CROSS, cells(3, 4))).isEmpty();
    }

    @Test
    void weavingAlongACellsEdgeIsNoMove() {
        Stream<Point> path = Stream.of(0.5f, 1.05f, 0.95f, 1.05f, 0.95f, 1.5f).map(x -> new Point(x, 1.5f));
        assertThat(WallFollowing.share(CROSS, trace(Stream.concat(path, Stream.of(new Point(1.5f, 0.5f))))))
                .hasValue(1);
    }

    @Test
    void weighsSidesByLengthAmongSegments() {
        SegmentMaze.Wall wall = new SegmentMaze.Wall(new Point(0, 5), new Point(100, 5));
        Maze maze = new SegmentMaze(List.of(wall), new Point(0, 0), 0, new Point(9, 9));
        assertThat(WallFollowing.share(maze, trace(Stream.of(0f, 30f, 20f).map(x -> new Point(x, 0)))))
                .hasValue(0.75);
    }

    private static Trace cells(int... cells) {
        return trace(IntStream.of(cells)
                .mapToObj(cell ->
                        new Point(CROSS.size().x(cell) + 0.5f, CROSS.size().y(cell) + 0.5f)));
    }

    private static Trace trace(Stream<Point> path) {
        float[] none = {};
        return new Trace(
                new Outcome(false, 0, 0, 0, 0, 0, none),
                path.map(place -> new Frame(place, 0, List.of(), none, none)).toList());
    }
}
