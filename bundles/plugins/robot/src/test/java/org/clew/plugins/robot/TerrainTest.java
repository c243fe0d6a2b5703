package org.clew.plugins.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.clew.plugins.robot.Fleet.LANES;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;
import org.clew.testkit.TestMazes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Sensors and collisions against the plain geometry, pose by pose. */
class TerrainTest {
    private static final double[][] NUDGES = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private final Rng random = Rng.of(1);

    static Stream<RobotWorld> worlds() {
        Sensors odd = new Sensors(List.of(-180.0, -100.0, -10.0, 0.0, 33.3, 80.0, 135.0), 70, 5);
        return Stream.of(
                Robots.world(Robots.TRACKED),
                new RobotWorld(1, Robots.TRACKED, Robots.PAPER, 8, 2, 1),
                new RobotWorld(1, Robots.LEHMAN, odd, 33, 5, 1));
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void agreesOnRandomPosesAmongCells(RobotWorld world) {
        for (int round = 0; round < 60; round++) {
            CellMaze maze = round % 3 == 0 ? sparse() : TestMazes.any(random);
            compare(world, maze, () -> (float) random.nextDouble() * world.cellSize(), this::anyHeading, true);
        }
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void agreesExactlyOnCornersAndAlongWalls(RobotWorld world) {
        for (int round = 0; round < 60; round++) {
            CellMaze maze = round % 3 == 0 ? sparse() : TestMazes.any(random);
            compare(world, maze, () -> random.nextInt(4) * world.cellSize() / 4, () -> random.nextInt(8) * 45f, false);
        }
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void agreesOnRaysThatBarelyMissCorners(RobotWorld world) {
        Supplier<Float> heading = () -> random.nextInt(8) * 45f + (float) StrictMath.pow(10, -5 * random.nextDouble());
        for (int round = 0; round < 30; round++) {
            compare(world, TestMazes.any(random), () -> random.nextInt(4) * world.cellSize() / 4, heading, true);
        }
    }

    @ParameterizedTest
    @MethodSource("worlds")
    void agreesAmongFreeSegments(RobotWorld world) {
        for (int round = 0; round < 30; round++) {
            compare(world, Robots.strewn(random), () -> (float) random.nextDouble() * 200, this::anyHeading, true);
        }
    }

    @Test
    void agreesOnRaysAlongFreeSegments() {
        for (int round = 0; round < 20; round++) {
            List<SegmentMaze.Wall> walls =
                    PlainWalls.of(TestMazes.any(random), 20).walls();
            SegmentMaze maze = new SegmentMaze(walls, new Point(10, 10), 0, new Point(33, 7));
            compare(
                    Robots.world(Robots.TRACKED),
                    maze,
                    () -> random.nextInt(12) * 10f,
                    () -> random.nextInt(4) * 90f,
                    false);
        }
    }

    private float anyHeading() {
        return (float) random.nextDouble() * 360;
    }

    /** So few walls that rays reach their range. */
    private CellMaze sparse() {
        Size size = new Size(14, 12);
        Carving carving = new Carving(size);
        for (int cell = 0; cell < size.cells(); cell++) {
            for (Heading side : List.of(Heading.RIGHT, Heading.DOWN)) {
                if (size.neighbour(cell, side) >= 0 && random.chance(0.9)) {
                    carving.open(cell, side);
                }
            }
        }
        return carving.toMaze(1 + random.nextInt(size.cells() - 1), 0);
    }

    /** If rounding is allowed for, a reading may lie between those of places a hair away, or stop at a grazed end. */
    private void compare(
            RobotWorld world, Maze maze, Supplier<Float> place, Supplier<Float> heading, boolean rounding) {
        Fleet fleet = new Fleet(world);
        Terrain terrain = maze instanceof CellMaze ? new CellTerrain(world, fleet) : new SegmentTerrain(world, fleet);
        terrain.survey(List.of(maze));
        for (int lane = 0; lane < LANES; lane++) {
            terrain.begin(lane, 0);
            fleet.x[lane] = place.get();
            fleet.y[lane] = place.get();
            fleet.motor.begin(lane, heading.get());
            fleet.motor.strides[lane] = world.body().speed();
        }
        fleet.look(LANES);
        terrain.sense(LANES);
        terrain.block(LANES, 1);
        PlainWalls plain = PlainWalls.of(maze, world.cellSize());
        for (int lane = 0; lane < LANES; lane++) {
            Point at = terrain.position(lane);
            if (plain.clearance(at.x(), at.y()) > 0.01) {
                checkRays(world, plain, fleet, lane, at, rounding ? 1e-4 : 0);
                checkRadars(world, fleet, lane);
                checkCollision(world.body(), plain, fleet.motor, lane, at);
            }
        }
    }

    private static void checkRays(RobotWorld world, PlainWalls plain, Fleet fleet, int lane, Point at, double hair) {
        float range = world.sensors().range();
        for (int ray = 0; ray < world.sensors().angles().size(); ray++) {
            double angle = fleet.motor.headings[lane] + world.sensors().angles().get(ray);
            double reading = fleet.inputs[ray * LANES + lane] * range;
            double least = plain.cast(at.x(), at.y(), angle, range);
            double most = least;
            for (int i = 0; i < NUDGES.length && Math.abs(reading - least) > 1e-3; i++) {
                double other = plain.cast(at.x() + hair * NUDGES[i][0], at.y() + hair * NUDGES[i][1], angle, range);
                least = Math.min(Math.min(least, other), plain.graze(at, angle, range, hair));
                most = Math.max(most, other);
            }
            assertThat(reading).as("%s degrees from %s", angle, at).isBetween(least - 1e-3, most + 1e-3);
        }
    }

    private static void checkRadars(RobotWorld world, Fleet fleet, int lane) {
        int radars = world.sensors().radars();
        double dx = fleet.goalX[lane] - fleet.x[lane];
        double dy = fleet.goalY[lane] - fleet.y[lane];
        double sectors = (Math.toDegrees(StrictMath.atan2(dy, dx)) - fleet.motor.headings[lane]) * radars / 360 + 0.5;
        double offEdge = Math.abs(sectors - Math.rint(sectors));
        if ((offEdge == 0 || offEdge > 1e-5) && (dx != 0 || dy != 0)) {
            for (int radar = 0; radar < radars; radar++) {
                assertThat(fleet.inputs[(world.sensors().angles().size() + radar) * LANES + lane])
                        .as("radar %d with the goal in sector %s", radar, sectors)
                        .isEqualTo(radar == Math.floorMod((int) Math.floor(sectors), radars) ? 1 : 0);
            }
        }
    }

    private static void checkCollision(Body body, PlainWalls plain, Motor motor, int lane, Point at) {
        double heading = Math.toRadians(motor.headings[lane]);
        double clearance = plain.clearance(
                at.x() + body.speed() * StrictMath.cos(heading), at.y() + body.speed() * StrictMath.sin(heading));
        if (clearance == body.radius() || Math.abs(clearance - body.radius()) > 1e-4) {
            assertThat(motor.strides[lane] == 0).as("blocked at %s", at).isEqualTo(clearance < body.radius());
        }
    }
}
