package org.clew.plugins.robot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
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
import org.clew.api.world.World;
import org.clew.engine.analysis.WallFollowing;
import org.clew.plugins.baselines.LeftWallFollower;
import org.clew.plugins.baselines.WallFollower;
import org.clew.testkit.BaselineContract;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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

    static Stream<RobotWorld> otherRobots() {
        return Stream.of(
                Robots.world(Robots.LEHMAN),
                Robots.world(new Body(false, 3, 30, 2)),
                Robots.world(new Body(false, 0.5f, 2, 0.5f)),
                new RobotWorld(1, Robots.TRACKED, Robots.PAPER, 10, 5, 1),
                new RobotWorld(1, new Body(false, 2, 10, 1), Robots.PAPER, 60, 5, 1),
                new RobotWorld(1, Robots.TRACKED, new Sensors(List.of(-60.0, 0.0, 60.0), 30, 0), 20, 5, 1));
    }

    @ParameterizedTest
    @MethodSource("otherRobots")
    void adaptsToOtherRobotsAndCells(RobotWorld other) {
        assertThat(Controller.of(other, create())
                        .attempt(Robots.prim(5, 30, 3), 20_000)
                        .solved())
                .isEqualTo(30);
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
