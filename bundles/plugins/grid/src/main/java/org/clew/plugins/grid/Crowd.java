package org.clew.plugins.grid;

import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.clew.api.world.Signals;
import org.clew.kernels.Lanes;

/**
 * The agents of all lanes, as far as every step touches them. What an agent sees is kept by compass direction and is
 * written only when it enters a cell; turning that into its own front, right, back and left needs no gather.
 */
final class Crowd {
    /** Sets of lanes are the bits of a long. */
    static final int LANES = 64;

    /** The rows of the view: quarter turns clockwise from up, the goal's bearing, then four rows each by compass. */
    static final int HEADING = 0;

    static final int BEARING = LANES;
    static final int FREE = 2 * LANES;
    static final int VISITS = 6 * LANES;

    final float[] view = new float[10 * LANES];
    final float[] inputs;
    final float[] outputs = new float[3 * LANES];
    final boolean countsVisits;
    private final Scale scale;

    Crowd(Signals signals, Scale scale) {
        this.scale = scale;
        inputs = new float[signals.inputs().size() * LANES];
        countsVisits = signals.inputs().size() > GridWorld.SIGHT;
    }

    void move(int from, int to) {
        for (int row = 0; row < view.length; row += LANES) {
            view[row + to] = view[row + from];
        }
    }

    /** Fills the inputs. */
    void sense(int running) {
        senseAngles(running);
        rotate(FREE, LANES, running);
        if (countsVisits) {
            rotate(VISITS, GridWorld.SIGHT * LANES, running);
        }
    }

    /** Carries out the turns among the outputs, and gives the lanes whose agents step into an open passage. */
    long turn(int running) {
        long stepping = 0;
        for (int lane = 0; lane < running; lane += WIDTH) {
            stepping |= turnVector(lane) << lane;
        }
        return stepping & Lanes.first(running);
    }

    private void senseAngles(int running) {
        float half = scale.halfTurn;
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector bearing = FloatVector.fromArray(FLOATS, view, BEARING + lane);
            FloatVector facing =
                    FloatVector.fromArray(FLOATS, view, HEADING + lane).mul(half / 2);
            FloatVector angle = bearing.sub(facing);
            angle.blend(bearing.sub(facing.sub(2 * half)), angle.compare(LE, -half))
                    .intoArray(inputs, lane);
        }
    }

    /** Turns four rows by compass into front, right, back and left. Visits behind a wall cannot be seen. */
    private void rotate(int compass, int row, int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            int into = row + lane;
            FloatVector heading = FloatVector.fromArray(FLOATS, view, HEADING + lane);
            VectorMask<Float> quarter = heading.sub(2).abs().compare(EQ, 1);
            VectorMask<Float> half = heading.compare(GE, 2);
            FloatVector up = FloatVector.fromArray(FLOATS, view, compass + lane);
            FloatVector right = FloatVector.fromArray(FLOATS, view, compass + lane + LANES);
            FloatVector down = FloatVector.fromArray(FLOATS, view, compass + lane + 2 * LANES);
            FloatVector left = FloatVector.fromArray(FLOATS, view, compass + lane + 3 * LANES);
            if (compass == VISITS) {
                float hidden = scale.hiddenVisits;
                up = up.blend(
                        hidden, FloatVector.fromArray(FLOATS, view, FREE + lane).compare(EQ, 0));
                right = right.blend(
                        hidden,
                        FloatVector.fromArray(FLOATS, view, FREE + lane + LANES).compare(EQ, 0));
                down = down.blend(
                        hidden,
                        FloatVector.fromArray(FLOATS, view, FREE + lane + 2 * LANES)
                                .compare(EQ, 0));
                left = left.blend(
                        hidden,
                        FloatVector.fromArray(FLOATS, view, FREE + lane + 3 * LANES)
                                .compare(EQ, 0));
            }
            FloatVector a = up.blend(right, quarter);
            FloatVector b = right.blend(down, quarter);
            FloatVector c = down.blend(left, quarter);
            FloatVector d = left.blend(up, quarter);
            a.blend(c, half).intoArray(inputs, into);
            b.blend(d, half).intoArray(inputs, into + LANES);
            c.blend(a, half).intoArray(inputs, into + 2 * LANES);
            d.blend(b, half).intoArray(inputs, into + 3 * LANES);
        }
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
        FloatVector turned = FloatVector.broadcast(FLOATS, 1)
                .blend(3, turnsLeft)
                .blend(0, goes)
                .add(FloatVector.fromArray(FLOATS, view, HEADING + lane));
        turned.blend(turned.sub(4), turned.compare(GE, 4)).intoArray(view, HEADING + lane);
        return goes.and(FloatVector.fromArray(FLOATS, inputs, LANES + lane).compare(GT, 0))
                .toLong();
    }
}
