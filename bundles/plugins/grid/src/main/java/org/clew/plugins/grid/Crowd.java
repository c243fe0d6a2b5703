package org.clew.plugins.grid;

import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.INTS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Point;
import org.clew.api.world.Signals;
import org.clew.kernels.Lanes;
import org.jspecify.annotations.Nullable;

/**
 * The agents of all lanes, as a table with a row for each figure. What an agent sees is looked up only when it enters a cell.
 * It is kept in compasses: ints with a byte each for up, right, down and left, from the lowest. Rotating a compass by the
 * agent's heading gives its front, right, back and left.
 */
final class Crowd {
    /** Sets of lanes are the bits of a long. */
    static final int LANES = 64;

    /** A quarter turn clockwise, as the bits by which it rotates a compass. */
    static final int QUARTER = Byte.SIZE;

    /** The turn from up: 0 to 3 times {@link #QUARTER}. */
    static final int HEADING = 0;

    /** The maze's width. */
    static final int WIDTH = LANES;

    /** The places of the maze's first cell, and of the agent's, in the table of {@link Visits}. */
    static final int ORIGIN = 2 * LANES;

    static final int PLACE = 3 * LANES;

    /** The cell's entry in the {@link Atlas}, and the three figures there. */
    static final int ENTRY = 4 * LANES;

    static final int BEARING = 5 * LANES;
    static final int FREE = 6 * LANES;
    static final int DISTANCE = 7 * LANES;

    /** The visits to the agent's cell, and the compass of those to its neighbours. */
    static final int VISITS = 8 * LANES;

    static final int NEIGHBOURS = 9 * LANES;

    /** What a step does to the next cell's compass of visits: the bits that it keeps, and those that it sets. */
    static final int KEPT = 10 * LANES;

    static final int TOLD = 11 * LANES;

    /** The rows from here on are those of {@link Walks}. */
    static final int PROGRESS = 12 * LANES;

    final int[] figures = new int[PROGRESS + Walks.ROWS * LANES];
    final float[] inputs;
    final float[] outputs = new float[3 * LANES];

    Crowd(Signals signals) {
        inputs = new float[signals.inputs().size() * LANES];
    }

    Heading heading(int lane) {
        return Heading.ALL.get(figures[HEADING + lane] / QUARTER);
    }

    int cell(int lane) {
        return figures[PLACE + lane] - figures[ORIGIN + lane];
    }

    Point position(int lane) {
        int row = cell(lane) / figures[WIDTH + lane];
        return new Point(cell(lane) % figures[WIDTH + lane] + 0.5f, row + 0.5f);
    }

    void move(int from, int to) {
        for (int row = 0; row < figures.length; row += LANES) {
            figures[row + to] = figures[row + from];
        }
    }

    /** Looks up the cells that some lanes have entered: in the atlas, and in a table of compasses of visits if there is one. */
    static void look(long lanes, int[] figures, int[] atlas, int @Nullable [] compasses) {
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            // Each array's last and first places come first, so that the JIT compiler drops the bounds checks of those
            // between.
            int told = figures[TOLD + lane];
            int place = figures[PLACE + lane];
            int entry = figures[ENTRY + lane];
            figures[BEARING + lane] = atlas[entry];
            figures[DISTANCE + lane] = atlas[entry + Atlas.DISTANCE];
            figures[FREE + lane] = atlas[entry + Atlas.FREE];
            if (compasses != null) {
                compasses[place] = (compasses[place] & figures[KEPT + lane]) | told;
                figures[NEIGHBOURS + lane] = compasses[place];
            }
        }
    }

    /** Fills the first input. */
    void senseAngles(float half, int running) {
        for (int lane = 0; lane < running; lane += Lanes.WIDTH) {
            FloatVector bearing =
                    IntVector.fromArray(INTS, figures, BEARING + lane).reinterpretAsFloats();
            FloatVector facing = IntVector.fromArray(INTS, figures, HEADING + lane)
                    .or(Float.floatToRawIntBits(Lanes.ROUNDER))
                    .reinterpretAsFloats()
                    .sub(Lanes.ROUNDER)
                    .mul(half / (2 * QUARTER));
            FloatVector angle = bearing.sub(facing);
            angle.blend(bearing.sub(facing.sub(2 * half)), angle.compare(LE, -half))
                    .intoArray(inputs, lane);
        }
    }

    /** Carries out the turns among the outputs, and gives the lanes whose agents step into an open passage. */
    long turn(int running) {
        long stepping = 0;
        for (int lane = 0; lane < running; lane += Lanes.WIDTH) {
            stepping |= turnVector(lane) << lane;
        }
        return stepping & Lanes.first(running);
    }

    /** The largest output wins, the first on a tie, and NaN never does. */
    private long turnVector(int lane) {
        FloatVector right = FloatVector.fromArray(FLOATS, outputs, GridWorld.TURN_RIGHT * LANES + lane);
        FloatVector left = FloatVector.fromArray(FLOATS, outputs, GridWorld.TURN_LEFT * LANES + lane);
        FloatVector best =
                FloatVector.broadcast(FLOATS, Float.NEGATIVE_INFINITY).blend(right, right.compare(EQ, right));
        VectorMask<Float> turnsLeft = left.compare(GT, best);
        VectorMask<Float> goes = FloatVector.fromArray(FLOATS, outputs, GridWorld.FORWARD * LANES + lane)
                .compare(GT, best.blend(left, turnsLeft));
        IntVector.broadcast(INTS, QUARTER)
                .blend(3 * QUARTER, turnsLeft.cast(INTS))
                .blend(0, goes.cast(INTS))
                .add(IntVector.fromArray(INTS, figures, HEADING + lane))
                .and(3 * QUARTER)
                .intoArray(figures, HEADING + lane);
        return goes.and(FloatVector.fromArray(FLOATS, inputs, LANES + lane).compare(GT, 0))
                .toLong();
    }
}
