package org.clew.plugins.robot;

import static java.util.Objects.requireNonNull;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LT;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;
import static org.clew.plugins.robot.Fleet.LANES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.SegmentMaze.Wall;
import org.jspecify.annotations.Nullable;

/** Mazes of free segments. Each lane holds all the walls of its own maze, and every ray meets every wall. */
final class SegmentTerrain implements Terrain {
    // A wall's rows in the table.
    private static final int FROM_X = 0;
    private static final int FROM_Y = LANES;
    private static final int TO_X = 2 * LANES;
    private static final int TO_Y = 3 * LANES;
    private static final int WALL = 4 * LANES;

    private final Fleet fleet;
    private final float radius;
    private final float range;
    private final Line[] lines;
    private final @Nullable Maze[] loaded = new @Nullable Maze[LANES];
    private List<Maze> mazes = List.of();
    /** Lanes with fewer walls than others are filled up with NaN, which neither rays nor robots meet. */
    private float[] walls = {};

    /** A rangefinder and the one opposite to it, by their inputs' rows. If there is none, the second is negative. */
    private record Line(Turn turn, int forward, int backward) {}

    SegmentTerrain(RobotWorld world, Fleet fleet) {
        this.fleet = fleet;
        radius = world.body().radius();
        range = world.sensors().range();
        lines = pair(world.sensors().angles());
    }

    private static Line[] pair(List<Double> angles) {
        List<Line> lines = new ArrayList<>();
        BitSet taken = new BitSet();
        for (int ray = 0; ray < angles.size(); ray = taken.nextClearBit(ray + 1)) {
            double angle = angles.get(ray);
            int opposite = angles.lastIndexOf(angle > 0 ? angle - 180 : angle + 180);
            lines.add(new Line(Turn.of(angle), ray * LANES, opposite * LANES));
            taken.set(Math.max(ray, opposite));
        }
        return lines.toArray(Line[]::new);
    }

    @Override
    public void survey(List<Maze> all) {
        mazes = all;
        int most = all.stream()
                .mapToInt(maze -> ((SegmentMaze) maze).walls().size())
                .max()
                .orElse(0);
        if (most * WALL != walls.length) {
            walls = new float[most * WALL];
            Arrays.fill(loaded, null);
        }
    }

    @Override
    public void begin(int lane, int index) {
        SegmentMaze maze = (SegmentMaze) mazes.get(index);
        load(lane, maze);
        fleet.x[lane] = maze.start().x();
        fleet.y[lane] = maze.start().y();
        fleet.goalX[lane] = maze.goal().x();
        fleet.goalY[lane] = maze.goal().y();
        fleet.motor.begin(lane, maze.heading());
    }

    @Override
    public void move(int from, int to) {
        load(to, (SegmentMaze) requireNonNull(loaded[from]));
    }

    private void load(int lane, SegmentMaze maze) {
        if (maze.equals(loaded[lane])) {
            return;
        }
        loaded[lane] = maze;
        int at = lane;
        for (Wall wall : maze.walls()) {
            walls[at + FROM_X] = wall.from().x();
            walls[at + FROM_Y] = wall.from().y();
            walls[at + TO_X] = wall.to().x();
            walls[at + TO_Y] = wall.to().y();
            at += WALL;
        }
        for (; at < walls.length; at += LANES) {
            walls[at] = Float.NaN;
        }
    }

    @Override
    public void sense(int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            for (Line line : lines) {
                cast(lane, line);
            }
        }
    }

    /**
     * A wall is hit if its ends are not on the same side of the ray. An end that two walls share gets the same side both
     * times, so no ray slips between them.
     */
    private void cast(int lane, Line line) {
        Turn turn = line.turn();
        FloatVector x = FloatVector.fromArray(FLOATS, fleet.x, lane);
        FloatVector y = FloatVector.fromArray(FLOATS, fleet.y, lane);
        FloatVector cos = FloatVector.fromArray(FLOATS, fleet.motor.cos, lane);
        FloatVector sin = FloatVector.fromArray(FLOATS, fleet.motor.sin, lane);
        FloatVector dx = cos.mul(turn.cos()).sub(sin.mul(turn.sin()));
        FloatVector dy = sin.mul(turn.cos()).add(cos.mul(turn.sin()));
        FloatVector ahead = FloatVector.broadcast(FLOATS, range);
        FloatVector behind = ahead.neg();
        for (int at = lane; at < walls.length; at += WALL) {
            FloatVector ax = FloatVector.fromArray(FLOATS, walls, at + FROM_X).sub(x);
            FloatVector ay = FloatVector.fromArray(FLOATS, walls, at + FROM_Y).sub(y);
            FloatVector bx = FloatVector.fromArray(FLOATS, walls, at + TO_X).sub(x);
            FloatVector by = FloatVector.fromArray(FLOATS, walls, at + TO_Y).sub(y);
            FloatVector sideA = dx.mul(ay).sub(dy.mul(ax));
            FloatVector sideB = dx.mul(by).sub(dy.mul(bx));
            FloatVector toA = dx.mul(ax).add(dy.mul(ay));
            FloatVector toB = dx.mul(bx).add(dy.mul(by));
            // A ray along the wall meets its nearer end.
            FloatVector distance = toA.add(toB.sub(toA).mul(sideA.div(sideA.sub(sideB))))
                    .blend(toA.blend(toB, toB.abs().compare(LT, toA.abs())), sideA.compare(EQ, sideB));
            VectorMask<Float> hit = sideA.mul(sideB)
                    .compare(LE, 0)
                    .and(distance.compare(LT, ahead))
                    .and(distance.compare(GT, behind));
            ahead = distance.blend(ahead, hit.and(distance.compare(GE, 0)).not());
            behind = distance.blend(behind, hit.and(distance.compare(LE, 0)).not());
        }
        ahead.div(range).intoArray(fleet.inputs, line.forward() + lane);
        if (line.backward() >= 0) {
            behind.div(-range).intoArray(fleet.inputs, line.backward() + lane);
        }
    }

    @Override
    public void block(int running, float share) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            blockVector(lane, share);
        }
    }

    private void blockVector(int lane, float share) {
        Motor motor = fleet.motor;
        FloatVector stride = FloatVector.fromArray(FLOATS, motor.strides, lane);
        FloatVector x = FloatVector.fromArray(FLOATS, fleet.x, lane)
                .add(stride.mul(share).mul(FloatVector.fromArray(FLOATS, motor.cos, lane)));
        FloatVector y = FloatVector.fromArray(FLOATS, fleet.y, lane)
                .add(stride.mul(share).mul(FloatVector.fromArray(FLOATS, motor.sin, lane)));
        for (int at = lane; at < walls.length; at += WALL) {
            FloatVector fromX = FloatVector.fromArray(FLOATS, walls, at + FROM_X);
            FloatVector fromY = FloatVector.fromArray(FLOATS, walls, at + FROM_Y);
            FloatVector dx = FloatVector.fromArray(FLOATS, walls, at + TO_X).sub(fromX);
            FloatVector dy = FloatVector.fromArray(FLOATS, walls, at + TO_Y).sub(fromY);
            FloatVector px = x.sub(fromX);
            FloatVector py = y.sub(fromY);
            FloatVector along = px.mul(dx).add(py.mul(dy)).div(dx.mul(dx).add(dy.mul(dy)));
            along = FloatVector.zero(FLOATS).blend(along, along.compare(GT, 0)).blend(1, along.compare(GT, 1));
            FloatVector awayX = px.sub(along.mul(dx));
            FloatVector awayY = py.sub(along.mul(dy));
            stride = FloatVector.zero(FLOATS)
                    .blend(
                            stride,
                            awayX.mul(awayX)
                                    .add(awayY.mul(awayY))
                                    .compare(LT, radius * radius)
                                    .not());
        }
        stride.intoArray(motor.strides, lane);
    }

    @Override
    public float low() {
        return Float.NEGATIVE_INFINITY;
    }

    @Override
    public float high() {
        return Float.POSITIVE_INFINITY;
    }

    @Override
    public void follow(int lane) {}

    @Override
    public Point position(int lane) {
        return new Point(fleet.x[lane], fleet.y[lane]);
    }

    @Override
    public float shortfall(int lane) {
        return fleet.closest(lane);
    }
}
