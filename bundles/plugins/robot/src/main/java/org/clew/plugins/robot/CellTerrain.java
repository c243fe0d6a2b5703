package org.clew.plugins.robot;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.NE;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.INTS;
import static org.clew.kernels.Lanes.WIDTH;
import static org.clew.plugins.robot.Fleet.LANES;

import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.Size;
import org.clew.kernels.Lanes;

/**
 * Mazes of cells. A robot's origin is the corner of its own cell, so that precision does not fall as mazes grow. Each lane
 * holds the {@link Surroundings} of that cell as bits, which change only when the robot enters another: no step gathers.
 */
final class CellTerrain implements Terrain {
    private final Fleet fleet;
    private final float cellSize;
    private final float radius;
    private final Sensors sensors;
    private final List<Turn> rays;
    private final Fan[] fans;
    private final Surroundings surroundings = new Surroundings();
    /** The words of each lane's surroundings, lane after lane. */
    private final int[] walls = new int[LANES * Surroundings.WORDS];

    private final int[] posts = new int[LANES];
    private final int[] mazes = new int[LANES];
    private final int[] cells = new int[LANES];
    private final int[] fewestMoves = new int[LANES];
    private final long[] unsure;

    /** The lanes whose cells are new to the fans. */
    private long entered;

    CellTerrain(RobotWorld world, Fleet fleet) {
        this.fleet = fleet;
        cellSize = world.cellSize();
        radius = world.body().radius();
        sensors = world.sensors();
        rays = sensors.angles().stream().map(Turn::of).toList();
        fans = Fan.of(world, fleet, walls);
        unsure = new long[rays.size()];
    }

    @Override
    public void survey(List<Maze> all) {
        surroundings.survey(all);
    }

    @Override
    public void begin(int lane, int maze) {
        mazes[lane] = maze;
        fewestMoves[lane] = CellMaze.UNREACHABLE;
        fleet.x[lane] = cellSize / 2;
        fleet.y[lane] = cellSize / 2;
        fleet.motor.begin(lane, 0);
        enter(lane, maze(lane).start());
    }

    @Override
    public void move(int from, int to) {
        mazes[to] = mazes[from];
        fewestMoves[to] = fewestMoves[from];
        enter(to, cells[from]);
    }

    @Override
    public void sense(int running) {
        for (Fan fan : fans) {
            fan.cast(running, entered, unsure);
        }
        entered = 0;
        for (int ray = 0; ray < unsure.length; ray++) {
            for (long lanes = unsure[ray] & Lanes.first(running); lanes != 0; lanes &= lanes - 1) {
                walk(ray, Long.numberOfTrailingZeros(lanes));
            }
        }
    }

    private void walk(int ray, int lane) {
        Turn turn = rays.get(ray);
        double cos = fleet.motor.cos[lane];
        double sin = fleet.motor.sin[lane];
        double reach = sensors.range() / (double) cellSize;
        RayWalk walk = new RayWalk(
                maze(lane), cells[lane], fleet.x[lane] / (double) cellSize, fleet.y[lane] / (double) cellSize);
        double distance = walk.cast(cos * turn.cos() - sin * turn.sin(), sin * turn.cos() + cos * turn.sin(), reach);
        fleet.inputs[ray * LANES + lane] = (float) (distance / reach);
    }

    /** A robot is under half a cell in radius, so only the four walls that meet at the nearest post can touch it. */
    @Override
    public void block(int running, float share) {
        Motor motor = fleet.motor;
        float half = cellSize / 2;
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector stride = FloatVector.fromArray(FLOATS, motor.strides, lane);
            FloatVector part = stride.mul(share);
            FloatVector x = FloatVector.fromArray(FLOATS, fleet.x, lane)
                    .add(part.mul(FloatVector.fromArray(FLOATS, motor.cos, lane)));
            FloatVector y = FloatVector.fromArray(FLOATS, fleet.y, lane)
                    .add(part.mul(FloatVector.fromArray(FLOATS, motor.sin, lane)));
            VectorMask<Float> east = x.compare(GT, half);
            VectorMask<Float> south = y.compare(GT, half);
            x = x.blend(x.sub(cellSize), east);
            y = y.blend(y.sub(cellSize), south);
            IntVector arms = IntVector.fromArray(INTS, posts, lane);
            arms = arms.blend(arms.lanewise(LSHR, 4), east.cast(INTS));
            arms = arms.blend(arms.lanewise(LSHR, 8), south.cast(INTS));
            IntVector upright = IntVector.broadcast(INTS, Surroundings.ARM_DOWN)
                    .blend(Surroundings.ARM_UP, y.compare(LT, 0).cast(INTS));
            IntVector level = IntVector.broadcast(INTS, Surroundings.ARM_RIGHT)
                    .blend(Surroundings.ARM_LEFT, x.compare(LT, 0).cast(INTS));
            IntVector touched = IntVector.zero(INTS)
                    .blend(upright, x.abs().compare(LT, radius).cast(INTS))
                    .or(IntVector.zero(INTS)
                            .blend(level, y.abs().compare(LT, radius).cast(INTS)))
                    .blend(
                            15,
                            x.mul(x).add(y.mul(y)).compare(LT, radius * radius).cast(INTS));
            stride.blend(0, touched.and(arms).compare(NE, 0).cast(FLOATS)).intoArray(motor.strides, lane);
        }
    }

    @Override
    public float low() {
        return 0;
    }

    @Override
    public float high() {
        return cellSize;
    }

    @Override
    public void follow(int lane) {
        int right = cross(fleet.x, lane);
        int down = cross(fleet.y, lane);
        if (right != 0 || down != 0) {
            enter(lane, cells[lane] + maze(lane).size().cell(right, down));
        }
    }

    @Override
    public Point position(int lane) {
        Size size = maze(lane).size();
        return new Point(
                size.x(cells[lane]) * cellSize + fleet.x[lane], size.y(cells[lane]) * cellSize + fleet.y[lane]);
    }

    @Override
    public float shortfall(int lane) {
        return fewestMoves[lane] == CellMaze.UNREACHABLE ? Float.POSITIVE_INFINITY : fewestMoves[lane];
    }

    private int cross(float[] places, int lane) {
        int cellsMoved = places[lane] < 0 ? -1 : places[lane] >= cellSize ? 1 : 0;
        places[lane] -= cellsMoved * cellSize;
        return cellsMoved;
    }

    private void enter(int lane, int cell) {
        cells[lane] = cell;
        fewestMoves[lane] = Math.min(fewestMoves[lane], maze(lane).distance(cell));
        surroundings.copy(mazes[lane], cell, walls, lane);
        entered |= 1L << lane;
        int words = lane * Surroundings.WORDS;
        posts[lane] = walls[words + Surroundings.POSTS];
        fleet.goalX[lane] = (walls[words + Surroundings.GOAL_X] + 0.5f) * cellSize;
        fleet.goalY[lane] = (walls[words + Surroundings.GOAL_Y] + 0.5f) * cellSize;
    }

    private CellMaze maze(int lane) {
        return surroundings.maze(mazes[lane]);
    }
}
