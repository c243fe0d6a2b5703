package org.clew.plugins.robot;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.INTS;
import static org.clew.kernels.Lanes.ROUNDER;
import static org.clew.kernels.Lanes.WIDTH;
import static org.clew.plugins.robot.Fleet.LANES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.clew.kernels.Lanes;

/**
 * Rangefinders that are quarter turns apart, which makes their slopes the same and their octants follow each other. A ray
 * becomes a word with a bit for each cell on its way; the lowest bit that it shares with the {@link Surroundings} is the hit.
 */
final class Fan {
    /** A ray is sure to stay within the surroundings for so many cells. */
    private static final float SURE_CELLS = 5;
    /** A ray that passes this near a post, in cells, is left to {@link RayWalk}. It is well above the rounding here. */
    private static final float NEAR_POST = 0x1p-16f;

    private static final int FRACTION_BITS = 23;
    private static final int FRACTION = (1 << FRACTION_BITS) - 1;
    private static final float PER_EXPONENT = 1f / (1 << FRACTION_BITS);
    private static final int HALF_PATH = 3 * Surroundings.ROWS;

    // Rows of the fan's own table. The first two have one for each quarter turn from its first ray.
    private static final int ACROSS = 0;
    private static final int ALONG = 4 * LANES;
    private static final int OCTANT = 8 * LANES;

    // Rows of the scratch table, likewise. All fans share it, so that a step stays within the first-level cache.
    private static final int GAPS = 0;
    private static final int DRIFT_GAPS = 4 * LANES;
    private static final int SLOPE = 8 * LANES;
    private static final int PER_COLUMN = 9 * LANES;
    private static final int PER_ROW = 10 * LANES;
    private static final int PATH = 11 * LANES;
    private static final int HIT = PATH;
    private static final int HIT_ACROSS = 12 * LANES;

    private final int[] own = new int[9 * LANES];
    private final int[] scratch;
    private final Fleet fleet;
    private final int[] walls;
    private final Turn turn;
    private final int[] rays;
    private final int[] quarters;
    private final float perUnit;
    /** A cell's width as a share of the range. */
    private final float cellShare;

    private Fan(RobotWorld world, Fleet fleet, int[] walls, int[] scratch, double angle, List<Integer> members) {
        this.fleet = fleet;
        this.walls = walls;
        this.scratch = scratch;
        turn = Turn.of(angle);
        rays = members.stream().mapToInt(Integer::intValue).toArray();
        quarters = Arrays.stream(rays)
                .map(ray -> (int) Math.round((world.sensors().angles().get(ray) - angle) / 90) & 3)
                .toArray();
        perUnit = 1 / world.cellSize();
        cellShare = world.cellSize() / world.sensors().range();
    }

    static Fan[] of(RobotWorld world, Fleet fleet, int[] walls) {
        SortedMap<Double, List<Integer>> byAngle = new TreeMap<>();
        List<Double> angles = world.sensors().angles();
        for (int ray = 0; ray < angles.size(); ray++) {
            byAngle.computeIfAbsent((angles.get(ray) + 180) % 90, _ -> new ArrayList<>())
                    .add(ray);
        }
        int[] scratch = new int[13 * LANES];
        return byAngle.entrySet().stream()
                .map(fan -> new Fan(world, fleet, walls, scratch, fan.getKey(), fan.getValue()))
                .toArray(Fan[]::new);
    }

    /**
     * Fills this fan's inputs, and gives for each of its rays the lanes whose readings cannot be trusted.
     *
     * @param entered the lanes whose surroundings have changed since the last call
     */
    void cast(int running, long entered, long[] unsure) {
        long changed = (aim(running) | entered) & Lanes.first(running);
        measureGaps(running);
        pickWalls(changed);
        for (int i = 0; i < rays.length; i++) {
            long grazing = draw(quarters[i], running);
            strike(quarters[i], running);
            unsure[rays[i]] = grazing | measure(quarters[i], rays[i] * LANES, running);
        }
    }

    /** Finds the first ray's slope and its octant, as {@link Surroundings} numbers them, and gives the lanes where that is new. */
    private long aim(int running) {
        long changed = 0;
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector cos = FloatVector.fromArray(FLOATS, fleet.motor.cos, lane);
            FloatVector sin = FloatVector.fromArray(FLOATS, fleet.motor.sin, lane);
            IntVector dx = cos.mul(turn.cos()).sub(sin.mul(turn.sin())).reinterpretAsInts();
            IntVector dy = sin.mul(turn.cos()).add(cos.mul(turn.sin())).reinterpretAsInts();
            // Floats that are not negative compare as their bits do.
            IntVector width = dx.and(Integer.MAX_VALUE);
            IntVector height = dy.and(Integer.MAX_VALUE);
            IntVector steep = width.sub(height);
            IntVector backward = dx.blend(dy, steep.compare(LT, 0)).lanewise(LSHR, 31);
            IntVector leftward = dx.lanewise(XOR, dy).lanewise(XOR, steep).lanewise(LSHR, 31);
            IntVector octant =
                    leftward.add(leftward).add(backward).lanewise(LSHL, 1).add(steep.lanewise(LSHR, 31));
            changed |= octant.compare(NE, IntVector.fromArray(INTS, own, OCTANT + lane))
                            .toLong()
                    << lane;
            octant.intoArray(own, OCTANT + lane);
            FloatVector major = width.max(height).reinterpretAsFloats();
            FloatVector minor = width.min(height).reinterpretAsFloats();
            FloatVector cell = FloatVector.broadcast(FLOATS, cellShare);
            minor.div(major).reinterpretAsInts().intoArray(scratch, SLOPE + lane);
            cell.div(major).reinterpretAsInts().intoArray(scratch, PER_COLUMN + lane);
            cell.div(minor).reinterpretAsInts().intoArray(scratch, PER_ROW + lane);
        }
        return changed;
    }

    /** Turns the words from compass directions into quarter turns from the first ray. A robot keeps its cell and its octant for many steps, so few lanes need this at a time. */
    private void pickWalls(long lanes) {
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            int octant = own[OCTANT + lane];
            int words = lane * Surroundings.WORDS + (octant & 4);
            int east = lane - octant * LANES;
            // The last comes first, so that the JIT compiler drops the others' bounds checks.
            pickWall(words + 3, east + 3 * LANES);
            pickWall(words, east);
            pickWall(words + 1, east + LANES);
            pickWall(words + 2, east + 2 * LANES);
        }
    }

    private void pickWall(int word, int place) {
        int at = place & (4 * LANES - 1);
        own[ALONG + at] = walls[Surroundings.ALONG + word];
        own[ACROSS + at] = walls[Surroundings.ACROSS + word];
    }

    /** The distance, in cells, to the side of the cell that each quarter turn faces, and to the side that it drifts to. */
    private void measureGaps(int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            IntVector octant = IntVector.fromArray(INTS, own, OCTANT + lane);
            VectorMask<Integer> quarter = octant.and(1).compare(EQ, 1);
            VectorMask<Integer> half = octant.and(2).compare(EQ, 2);
            VectorMask<Integer> leftward = octant.compare(GT, 3);
            FloatVector x = FloatVector.fromArray(FLOATS, fleet.x, lane).mul(perUnit);
            FloatVector y = FloatVector.fromArray(FLOATS, fleet.y, lane).mul(perUnit);
            IntVector east = FloatVector.broadcast(FLOATS, 1).sub(x).reinterpretAsInts();
            IntVector south = FloatVector.broadcast(FLOATS, 1).sub(y).reinterpretAsInts();
            IntVector a = east.blend(south, quarter);
            IntVector b = south.blend(x.reinterpretAsInts(), quarter);
            IntVector c = x.reinterpretAsInts().blend(y.reinterpretAsInts(), quarter);
            IntVector d = y.reinterpretAsInts().blend(east, quarter);
            IntVector front = a.blend(c, half);
            IntVector right = b.blend(d, half);
            IntVector back = c.blend(a, half);
            IntVector left = d.blend(b, half);
            front.intoArray(scratch, GAPS + lane);
            right.intoArray(scratch, GAPS + LANES + lane);
            back.intoArray(scratch, GAPS + 2 * LANES + lane);
            left.intoArray(scratch, GAPS + 3 * LANES + lane);
            right.blend(left, leftward).intoArray(scratch, DRIFT_GAPS + lane);
            back.blend(front, leftward).intoArray(scratch, DRIFT_GAPS + LANES + lane);
            left.blend(right, leftward).intoArray(scratch, DRIFT_GAPS + 2 * LANES + lane);
            front.blend(back, leftward).intoArray(scratch, DRIFT_GAPS + 3 * LANES + lane);
        }
    }

    /**
     * Marks the cell from which the ray leaves each column, and gives the lanes where it grazes a post.
     *
     * <p>The cell's bit number is counted in fixed point, with the whole part where a float has its exponent. Without its
     * fraction the count reads as a power of two, and adding three of those to a larger one sets their bits in the sum.
     */
    private long draw(int quarter, int running) {
        long grazing = 0;
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector slope = IntVector.fromArray(INTS, scratch, SLOPE + lane).reinterpretAsFloats();
            FloatVector ahead = IntVector.fromArray(INTS, scratch, GAPS + quarter * LANES + lane)
                    .reinterpretAsFloats();
            FloatVector behindDrift = IntVector.fromArray(INTS, scratch, DRIFT_GAPS + (quarter ^ 2) * LANES + lane)
                    .reinterpretAsFloats();
            // Shifted, a float in [4, 8) is itself in fixed point. So bit 0 counts as 4, and reads as 2^-123.
            IntVector a = behindDrift
                    .add(slope.mul(ahead))
                    .add(4 + NEAR_POST)
                    .reinterpretAsInts()
                    .lanewise(LSHL, 2);
            IntVector step = slope.add(Surroundings.ROWS).reinterpretAsInts().lanewise(LSHL, 2);
            IntVector b = a.add(step);
            IntVector c = b.add(step);
            IntVector d = c.add(step);
            IntVector e = d.add(step);
            IntVector near = a.and(~FRACTION)
                    .reinterpretAsFloats()
                    .add(0x1p-100f)
                    .add(b.and(~FRACTION)
                            .reinterpretAsFloats()
                            .add(c.and(~FRACTION).reinterpretAsFloats()))
                    .reinterpretAsInts();
            IntVector far = d.and(~FRACTION)
                    .reinterpretAsFloats()
                    .add(0x1p-85f)
                    .add(e.and(~FRACTION)
                            .reinterpretAsFloats()
                            .add(e.add(step).and(~FRACTION).reinterpretAsFloats()))
                    .reinterpretAsInts();
            near.and(FRACTION).or(far.lanewise(LSHL, HALF_PATH)).intoArray(scratch, PATH + lane);
            IntVector clearance = a.and(FRACTION)
                    .min(b.and(FRACTION))
                    .min(c.and(FRACTION).min(d.and(FRACTION)))
                    .min(e.and(FRACTION));
            grazing |= clearance
                            .compare(LT, (int) (2 * NEAR_POST * (1 << FRACTION_BITS)))
                            .toLong()
                    << lane;
        }
        return grazing;
    }

    /** Finds the first wall on the path. Apart from {@link #measure}, so that the processor can overlap more vectors. */
    private void strike(int quarter, int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            int at = quarter * LANES + lane;
            IntVector exits = IntVector.fromArray(INTS, scratch, PATH + lane);
            IntVector drifts = exits.lanewise(LSHL, Surroundings.ROWS).or(1).lanewise(AND_NOT, exits);
            IntVector across = exits.and(IntVector.fromArray(INTS, own, ACROSS + at))
                    .or(1 << (Surroundings.COLUMNS * Surroundings.ROWS));
            IntVector hits = across.or(drifts.and(IntVector.fromArray(INTS, own, ALONG + at)));
            IntVector first = hits.and(hits.neg());
            first.and(across).intoArray(scratch, HIT_ACROSS + lane);
            // A bit's value as a float has nothing but its exponent, which is the bit's number plus 127.
            first.convert(I2F, 0)
                    .reinterpretAsInts()
                    .convert(I2F, 0)
                    .reinterpretAsInts()
                    .intoArray(scratch, HIT + lane);
        }
    }

    /** Works out the distance to the wall that was hit, and gives the lanes where the ray outruns the surroundings. */
    private long measure(int quarter, int input, int running) {
        float sure = SURE_CELLS * cellShare;
        long beyond = 0;
        for (int lane = 0; lane < running; lane += WIDTH) {
            int at = quarter * LANES + lane;
            FloatVector exponent =
                    IntVector.fromArray(INTS, scratch, HIT + lane).reinterpretAsFloats();
            // This factor rounds the exponents 127 to 131 to 26, the next five to 27, and so on up to 157.
            FloatVector column =
                    exponent.mul(0.2014f * PER_EXPONENT).add(ROUNDER).sub(ROUNDER + 26);
            FloatVector row = exponent.mul(PER_EXPONENT).sub(127).sub(column.mul(Surroundings.ROWS));
            FloatVector toColumn = IntVector.fromArray(INTS, scratch, GAPS + at)
                    .reinterpretAsFloats()
                    .add(column)
                    .mul(IntVector.fromArray(INTS, scratch, PER_COLUMN + lane).reinterpretAsFloats());
            FloatVector toRow = IntVector.fromArray(INTS, scratch, DRIFT_GAPS + at)
                    .reinterpretAsFloats()
                    .add(row)
                    .mul(IntVector.fromArray(INTS, scratch, PER_ROW + lane).reinterpretAsFloats());
            FloatVector reading = toColumn.reinterpretAsInts()
                    .blend(
                            toRow.reinterpretAsInts(),
                            IntVector.fromArray(INTS, scratch, HIT_ACROSS + lane)
                                    .compare(EQ, 0))
                    .min(Float.floatToRawIntBits(1))
                    .reinterpretAsFloats();
            reading.intoArray(fleet.inputs, input + lane);
            if (sure < 1) {
                beyond |= reading.compare(GT, sure).toLong() << lane;
            }
        }
        return beyond;
    }
}
