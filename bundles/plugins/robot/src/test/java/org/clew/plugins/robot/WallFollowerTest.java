package org.clew.plugins.robot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.clew.api.Plugin;
import org.clew.api.maze.Carving;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;
import org.clew.api.world.Baseline;
import org.clew.api.world.Controller;
import org.clew.api.world.Signals;
import org.clew.api.world.Trace;
import org.clew.api.world.WallFollowing;
import org.clew.api.world.World;
import org.clew.plugins.baselines.LeftWallFollower;
import org.clew.plugins.baselines.WallFollower;
import org.clew.testkit.BaselineContract;
import org.junit.jupiter.api.Test;

class WallFollowerTest extends BaselineContract {
    private final World world = Robots.world(Robots.TRACKED);

    @Override
    protected Baseline create() {
        return new WallFollower().create(new Plugin.None());
    }

    @Override
    protected Signals signals() {
        return world.signals(false);
    }

    @Test
    void eitherHandSolvesEveryPerfectMazeByFollowingOneWall() {
        for (Baseline hand : List.of(create(), new LeftWallFollower().create(new Plugin.None()))) {
            Controller<Baseline> follower = Controller.of(world, hand);
            assertThat(follower.attempt(Robots.prim(6, 100, 1), 8000).solved()).isEqualTo(100);
            List<Maze> larger = Robots.prim(10, 50, 2);
            assertThat(follower.attempt(larger, 24_000).solved()).isEqualTo(50);
            for (Maze maze : larger.subList(0, 5)) {
                assertThat(WallFollowing.share(maze, follower.trace(maze, 24_000)))
                        .hasValue(1);
            }
        }
    }

    @Test
    void drivesARobotWithMomentumToo() {
        Controller<Baseline> follower = Controller.of(Robots.world(Robots.LEHMAN), create());
        assertThat(follower.attempt(Robots.prim(6, 50, 3), 16_000).solved()).isEqualTo(50);
    }

    @Test
    void findsAWallInTheOpenAndKeepsToIt() {
        List<SegmentMaze.Wall> box =
                PlainWalls.of(new Carving(new Size(2, 1)).toMaze(0, 1), 200).walls();
        Maze maze = new SegmentMaze(box, new Point(100, 100), 30, new Point(100, 9));
        Trace trace = Controller.of(world, create()).trace(maze, 8000);
        assertThat(trace.outcome().solved()).isTrue();
        assertThat(WallFollowing.share(maze, trace).orElseThrow()).isGreaterThan(0.7);
    }
}
