package org.clew.plugins.grid;

import static jdk.incubator.vector.VectorOperators.NE;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.INTS;
import static org.clew.plugins.grid.Crowd.LANES;
import static org.clew.plugins.grid.Crowd.QUARTER;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.clew.kernels.Lanes;
import org.jspecify.annotations.Nullable;

/** Inputs as plain counts, which can outgrow the bytes of a compass. */
final class RawSenses implements Senses {
    private static final int VISITS = 4 * LANES;

    private final Crowd crowd;
    private final @Nullable Visits visits;

    /** The inputs of an agent that faces up, from the second on. */
    private final float[] view = new float[2 * VISITS];

    RawSenses(Crowd crowd, @Nullable Visits visits) {
        this.crowd = crowd;
        this.visits = visits;
    }

    @Override
    public boolean counts(Atlas atlas) {
        return true;
    }

    @Override
    public void begin(int lane, Atlas atlas) {
        enter(1L << lane, lane + 1, atlas);
    }

    @Override
    public void enter(long lanes, int running, Atlas atlas) {
        Crowd.look(lanes, crowd.figures, atlas.table, null);
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            int width = crowd.figures[Crowd.WIDTH + lane];
            look(lane, 0, -width, atlas);
            look(lane, 1, 1, atlas);
            look(lane, 2, width, atlas);
            look(lane, 3, -1, atlas);
            if (visits != null) {
                visits.table[crowd.figures[Crowd.PLACE + lane]]++;
            }
        }
    }

    @Override
    public void fill(int running) {
        rotate(0, running);
        if (visits != null) {
            rotate(VISITS, running);
        }
    }

    @Override
    public void move(int from, int to) {
        for (int row = 0; row < view.length; row += LANES) {
            view[row + to] = view[row + from];
        }
    }

    private void look(int lane, int side, int stride, Atlas atlas) {
        int free = atlas.freeCells(crowd.figures[Crowd.ENTRY + lane], side, stride);
        view[side * LANES + lane] = free;
        if (visits != null) {
            int count = visits.table[crowd.figures[Crowd.PLACE + lane] + stride];
            // Behind a wall this gives -1, and a branch would be hard to foresee.
            view[VISITS + side * LANES + lane] = count | ((free - 1) >> (Integer.SIZE - 1));
        }
    }

    /** Turns four rows for up, right, down and left into front, right, back and left. */
    private void rotate(int row, int running) {
        for (int lane = 0; lane < running; lane += Lanes.WIDTH) {
            IntVector heading = IntVector.fromArray(INTS, crowd.figures, Crowd.HEADING + lane);
            VectorMask<Float> quarter = heading.and(QUARTER).compare(NE, 0).cast(FLOATS);
            VectorMask<Float> half = heading.and(2 * QUARTER).compare(NE, 0).cast(FLOATS);
            FloatVector up = FloatVector.fromArray(FLOATS, view, row + lane);
            FloatVector right = FloatVector.fromArray(FLOATS, view, row + LANES + lane);
            FloatVector down = FloatVector.fromArray(FLOATS, view, row + 2 * LANES + lane);
            FloatVector left = FloatVector.fromArray(FLOATS, view, row + 3 * LANES + lane);
            FloatVector a = up.blend(right, quarter);
            FloatVector b = right.blend(down, quarter);
            FloatVector c = down.blend(left, quarter);
            FloatVector d = left.blend(up, quarter);
            a.blend(c, half).intoArray(crowd.inputs, row + LANES + lane);
            b.blend(d, half).intoArray(crowd.inputs, row + 2 * LANES + lane);
            c.blend(a, half).intoArray(crowd.inputs, row + 3 * LANES + lane);
            d.blend(b, half).intoArray(crowd.inputs, row + 4 * LANES + lane);
        }
    }
}
