package org.clew.plugins.robot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.genome.Model;
import org.clew.api.maze.Endpoints;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeSource;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.SegmentMaze.Wall;
import org.clew.api.maze.Size;
import org.clew.api.world.World;
import org.clew.plugins.generators.Prim;
import org.clew.plugins.neat.NeatArchitecture;
import org.clew.plugins.neat.NeatGenome;

/** Worlds, mazes and agents for the tests. */
final class Robots {
    static final Body TRACKED = new Body(false, 0.5f, 5, 0.5f);
    static final Body LEHMAN = new Body(true, 3, 3, 8);
    static final Sensors PAPER = new Sensors(List.of(-90.0, -45.0, 0.0, 45.0, 90.0, 180.0), 100, 4);

    private Robots() {}

    static RobotWorld world(Body body) {
        return new RobotWorld(8000, body, PAPER, 20, 5, 4);
    }

    static List<Maze> prim(int side, int count, long seed) {
        return new MazeSource(
                        new Prim().create(new Plugin.None()), new Size(side, side), Endpoints.DIAGONAL, 0, List.of())
                .draw(count, Rng.of(seed));
    }

    /** A closed box with walls strewn inside it, clear of the start in its middle. */
    static SegmentMaze strewn(Rng random) {
        Point start = new Point(100, 100);
        List<Point> corners = List.of(new Point(0, 0), new Point(200, 3), new Point(195, 200), new Point(4, 190));
        List<Wall> walls = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            walls.add(new Wall(corners.get(i), corners.get((i + 1) % 4)));
        }
        Supplier<Point> anywhere = () -> new Point(random.nextInt(200), random.nextInt(200));
        Stream.generate(() -> new Wall(anywhere.get(), anywhere.get()))
                .filter(wall -> start.distanceTo(wall.nearestTo(start)) > 10)
                .limit(random.nextInt(8))
                .forEach(walls::add);
        return new SegmentMaze(walls, start, random.nextInt(360), anywhere.get());
    }

    static Model<NeatGenome> neat(World world) {
        return new NeatArchitecture()
                .create(new NeatArchitecture.Parameters(NeatArchitecture.Start.DIRECT))
                .model(world.signals(false));
    }
}
