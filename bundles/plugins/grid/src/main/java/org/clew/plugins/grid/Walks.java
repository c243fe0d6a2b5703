package org.clew.plugins.grid;

import static org.clew.kernels.Lanes.INTS;
import static org.clew.plugins.grid.Crowd.LANES;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Point;
import org.clew.api.world.Outcome;
import org.clew.api.world.Rules;
import org.clew.kernels.Lanes;

/** The part of each lane's attempt that changes only when its agent moves: a table with a row for each figure. */
final class Walks {
    private static final float[] NO_BEHAVIOUR = {};

    /** The clock's reading at which the attempt ends, unless the agent moves before then. */
    private static final int DEADLINE = 0;

    private static final int CELL = LANES;
    static final int WIDTH = 2 * LANES;
    private static final int FIRST_ENTRY = 3 * LANES;
    private static final int CLOSEST = 4 * LANES;
    private static final int CLOSEST_ACTION = 5 * LANES;
    private static final int MOVES = 6 * LANES;

    /** The clock's reading before the first action. */
    private static final int BEGAN = 7 * LANES;

    /** The cell's entry in the atlas, and its distance from the goal. */
    private static final int ENTRY = 8 * LANES;

    private static final int DISTANCE = 9 * LANES;

    /** The range of the cells that have been entered. */
    private static final int LOWEST = 10 * LANES;

    private static final int HIGHEST = 11 * LANES;

    /** The cell's place in the table of {@link Visits}. */
    static final int VISIT = 12 * LANES;

    final int[] figures = new int[13 * LANES];
    private final Rules rules;
    private final int patience;

    /** Counts the steps of all lanes together. It may wrap around, since only differences are used. */
    private int clock;

    Walks(Rules rules, int patience) {
        this.rules = rules;
        this.patience = patience;
    }

    void begin(int lane, Atlas atlas, int index, float[] view, int firstVisit) {
        CellMaze maze = atlas.maze(index);
        figures[VISIT + lane] = firstVisit + maze.start();
        figures[DEADLINE + lane] = clock + Math.min(patience, rules.maxSteps());
        figures[CELL + lane] = maze.start();
        figures[WIDTH + lane] = maze.size().width();
        figures[FIRST_ENTRY + lane] = atlas.firstEntry(index);
        figures[CLOSEST + lane] = maze.distance(maze.start());
        figures[CLOSEST_ACTION + lane] = 0;
        figures[MOVES + lane] = 0;
        figures[BEGAN + lane] = clock;
        figures[ENTRY + lane] = atlas.firstEntry(index) + Atlas.ENTRY * maze.start();
        figures[LOWEST + lane] = maze.start();
        figures[HIGHEST + lane] = maze.start();
        view[Crowd.HEADING + lane] = 0;
        look(1L << lane, atlas.table, view);
    }

    /** Lets the clock tick, and the agents of some lanes step forward. */
    void step(long lanes, int running, int[] table, float[] view) {
        clock++;
        moveOn(lanes, running, view);
        look(lanes, table, view);
    }

    private void moveOn(long lanes, int running, float[] view) {
        for (int lane = 0; lane < running; lane += Lanes.WIDTH) {
            VectorMask<Integer> stepping = VectorMask.fromLong(INTS, lanes >>> lane);
            IntVector heading = FloatVector.fromArray(Lanes.FLOATS, view, Crowd.HEADING + lane)
                    .reinterpretAsInts();
            VectorMask<Integer> left = heading.compare(VectorOperators.EQ, Float.floatToRawIntBits(3));
            VectorMask<Integer> sideways = heading.compare(VectorOperators.EQ, Float.floatToRawIntBits(1))
                    .or(left);
            VectorMask<Integer> backward =
                    heading.compare(VectorOperators.EQ, 0).or(left);
            IntVector stride = IntVector.fromArray(INTS, figures, WIDTH + lane).blend(1, sideways);
            IntVector none = IntVector.zero(INTS);
            IntVector shift = none.blend(stride.blend(none.sub(stride), backward), stepping);
            IntVector.fromArray(INTS, figures, VISIT + lane).add(shift).intoArray(figures, VISIT + lane);
            IntVector cell = IntVector.fromArray(INTS, figures, CELL + lane).add(shift);
            cell.intoArray(figures, CELL + lane);
            cell.mul(Atlas.ENTRY)
                    .add(IntVector.fromArray(INTS, figures, FIRST_ENTRY + lane))
                    .intoArray(figures, ENTRY + lane);
            cell.min(IntVector.fromArray(INTS, figures, LOWEST + lane)).intoArray(figures, LOWEST + lane);
            cell.max(IntVector.fromArray(INTS, figures, HIGHEST + lane)).intoArray(figures, HIGHEST + lane);
            IntVector.fromArray(INTS, figures, MOVES + lane)
                    .add(none.blend(1, stepping))
                    .intoArray(figures, MOVES + lane);
            IntVector renewed = IntVector.fromArray(INTS, figures, BEGAN + lane)
                    .add(rules.maxSteps() - clock)
                    .min(patience)
                    .add(clock);
            IntVector.fromArray(INTS, figures, DEADLINE + lane)
                    .blend(renewed, stepping)
                    .intoArray(figures, DEADLINE + lane);
        }
    }

    /** All loads come before the stores, so that the bounds checks have few values to keep alive. */
    private void look(long lanes, int[] table, float[] view) {
        int[] own = figures;
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            int entry = own[ENTRY + lane];
            float bearing = Float.intBitsToFloat(table[entry]);
            int distance = table[entry + Atlas.DISTANCE];
            float up = Float.intBitsToFloat(table[entry + Atlas.FREE]);
            float right = Float.intBitsToFloat(table[entry + Atlas.FREE + 1]);
            float down = Float.intBitsToFloat(table[entry + Atlas.FREE + 2]);
            float left = Float.intBitsToFloat(table[entry + Atlas.FREE + 3]);
            own[DISTANCE + lane] = distance;
            view[Crowd.FREE + 3 * LANES + lane] = left;
            view[Crowd.BEARING + lane] = bearing;
            view[Crowd.FREE + lane] = up;
            view[Crowd.FREE + LANES + lane] = right;
            view[Crowd.FREE + 2 * LANES + lane] = down;
        }
    }

    /** Notes who has come closer to the goal in this step, and gives the lanes whose attempts end with it. */
    long review(int running) {
        long ending = 0;
        for (int lane = 0; lane < running; lane += Lanes.WIDTH) {
            ending |= reviewVector(lane) << lane;
        }
        return ending & Lanes.first(running);
    }

    private long reviewVector(int lane) {
        IntVector distance = IntVector.fromArray(INTS, figures, DISTANCE + lane);
        IntVector closest = IntVector.fromArray(INTS, figures, CLOSEST + lane);
        IntVector action = IntVector.broadcast(INTS, clock - 1).sub(IntVector.fromArray(INTS, figures, BEGAN + lane));
        IntVector.fromArray(INTS, figures, CLOSEST_ACTION + lane)
                .blend(action, distance.compare(VectorOperators.LT, closest))
                .intoArray(figures, CLOSEST_ACTION + lane);
        closest.min(distance).intoArray(figures, CLOSEST + lane);
        return IntVector.fromArray(INTS, figures, DEADLINE + lane)
                .compare(VectorOperators.EQ, clock)
                .or(distance.compare(VectorOperators.EQ, 0))
                .toLong();
    }

    int lowestCell(int lane) {
        return figures[LOWEST + lane];
    }

    int highestCell(int lane) {
        return figures[HIGHEST + lane];
    }

    int cell(int lane) {
        return figures[CELL + lane];
    }

    private int width(int lane) {
        return figures[WIDTH + lane];
    }

    Point position(int lane) {
        int row = cell(lane) / width(lane);
        return new Point(cell(lane) % width(lane) + 0.5f, row + 0.5f);
    }

    void move(int from, int to) {
        for (int row = 0; row < figures.length; row += LANES) {
            figures[row + to] = figures[row + from];
        }
    }

    /** Scores an attempt as in section 2.4.3 of Němeček 2021. */
    Outcome end(int lane) {
        int steps = clock - figures[BEGAN + lane];
        float closest = measure(figures[CLOSEST + lane]);
        double score = closest + figures[CLOSEST_ACTION + lane] / (double) (closest == 0 ? rules.maxSteps() : steps);
        float[] behaviour = rules.behaviour()
                ? new float[] {position(lane).x(), position(lane).y()}
                : NO_BEHAVIOUR;
        return new Outcome(
                closest == 0,
                steps,
                closest,
                measure(figures[DISTANCE + lane]),
                figures[MOVES + lane],
                score,
                behaviour);
    }

    private static float measure(int distance) {
        return distance == CellMaze.UNREACHABLE ? Float.POSITIVE_INFINITY : distance;
    }
}
