package org.clew.plugins.robot;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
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
    private static final int HALF_PATH = 3 * Surroundings.ROWS;

    // Rows of the scratch table. The first three have one for each quarter turn from the fan's first ray.
    private static final int ACROSS = 0;
    private static final int ALONG = 4 * LANES;
    private static final int GAPS = 8 * LANES;
    private static final int QUARTER = 12 * LANES;
    private static final int HALF = 13 * LANES;
    private static final int LEFTWARD = 14 * LANES;
    private static final int SLOPE = 15 * LANES;
    private static final int PER_COLUMN = 16 * LANES;
    private static final int PER_ROW = 17 * LANES;
    private static final int PATH = 18 * LANES;

    private final int[] scratch = new int[19 * LANES];
    private final Fleet fleet;
    private final int[] walls;
    private final Turn turn;
    private final int[] rays;
    private final int[] quarters;
    private final float perUnit;
    /** A cell's width as a share of the range. */
    private final float cellShare;

    private Fan(RobotWorld world, Fleet fleet, int[] walls, double angle, List<Integer> members) {
        this.fleet = fleet;
        this.walls = walls;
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
        return byAngle.entrySet().stream()
                .map(fan -> new Fan(world, fleet, walls, fan.getKey(), fan.getValue()))
                .toArray(Fan[]::new);
    }

    /** Fills this fan's inputs, and gives for each of its rays the lanes whose readings cannot be trusted. */
    void cast(int running, long[] unsure) {
        aim(running);
        measureGaps(running);
        pickWalls(Surroundings.ACROSS * LANES, ACROSS, running);
        pickWalls(Surroundings.ALONG * LANES, ALONG, running);
        for (int i = 0; i < rays.length; i++) {
            unsure[rays[i]] = draw(quarters[i], running) | measure(quarters[i], rays[i] * LANES, running);
        }
    }

    /** Finds the first ray's octant and slope. A choice is kept in the sign bit of its row. */
    private void aim(int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector cos = FloatVector.fromArray(FLOATS, fleet.motor.cos, lane);
            FloatVector sin = FloatVector.fromArray(FLOATS, fleet.motor.sin, lane);
            IntVector dx = cos.mul(turn.cos()).sub(sin.mul(turn.sin())).reinterpretAsInts();
            IntVector dy = sin.mul(turn.cos()).add(cos.mul(turn.sin())).reinterpretAsInts();
            // Floats that are not negative compare as their bits do.
            IntVector width = dx.and(Integer.MAX_VALUE);
            IntVector height = dy.and(Integer.MAX_VALUE);
            IntVector steep = width.sub(height);
            steep.intoArray(scratch, QUARTER + lane);
            dx.blend(dy, steep.compare(LT, 0)).intoArray(scratch, HALF + lane);
            dx.lanewise(XOR, dy).lanewise(XOR, steep).intoArray(scratch, LEFTWARD + lane);
            FloatVector major = width.max(height).reinterpretAsFloats();
            FloatVector minor = width.min(height).reinterpretAsFloats();
            FloatVector cell = FloatVector.broadcast(FLOATS, cellShare);
            minor.div(major).reinterpretAsInts().intoArray(scratch, SLOPE + lane);
            cell.div(major).reinterpretAsInts().intoArray(scratch, PER_COLUMN + lane);
            cell.div(minor).reinterpretAsInts().intoArray(scratch, PER_ROW + lane);
        }
    }

    /** The distance, in cells, to the side of the cell that each quarter turn faces. */
    private void measureGaps(int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            VectorMask<Integer> quarter =
                    IntVector.fromArray(INTS, scratch, QUARTER + lane).compare(LT, 0);
            VectorMask<Integer> half =
                    IntVector.fromArray(INTS, scratch, HALF + lane).compare(LT, 0);
            FloatVector x = FloatVector.fromArray(FLOATS, fleet.x, lane).mul(perUnit);
            FloatVector y = FloatVector.fromArray(FLOATS, fleet.y, lane).mul(perUnit);
            IntVector east = FloatVector.broadcast(FLOATS, 1).sub(x).reinterpretAsInts();
            IntVector south = FloatVector.broadcast(FLOATS, 1).sub(y).reinterpretAsInts();
            IntVector a = east.blend(south, quarter);
            IntVector b = south.blend(x.reinterpretAsInts(), quarter);
            IntVector c = x.reinterpretAsInts().blend(y.reinterpretAsInts(), quarter);
            IntVector d = y.reinterpretAsInts().blend(east, quarter);
            a.blend(c, half).intoArray(scratch, GAPS + lane);
            b.blend(d, half).intoArray(scratch, GAPS + LANES + lane);
            c.blend(a, half).intoArray(scratch, GAPS + 2 * LANES + lane);
            d.blend(b, half).intoArray(scratch, GAPS + 3 * LANES + lane);
        }
    }

    /** Takes the words for the drift's side, and turns them from compass directions into quarter turns from the first ray. */
    private void pickWalls(int from, int to, int running) {
        for (int lane = 0; lane < running; lane += WIDTH) {
            VectorMask<Integer> leftward =
                    IntVector.fromArray(INTS, scratch, LEFTWARD + lane).compare(LT, 0);
            VectorMask<Integer> quarter =
                    IntVector.fromArray(INTS, scratch, QUARTER + lane).compare(LT, 0);
            VectorMask<Integer> half =
                    IntVector.fromArray(INTS, scratch, HALF + lane).compare(LT, 0);
            int at = from + lane;
            IntVector east = IntVector.fromArray(INTS, walls, at)
                    .blend(IntVector.fromArray(INTS, walls, at + 4 * LANES), leftward);
            IntVector south = IntVector.fromArray(INTS, walls, at + LANES)
                    .blend(IntVector.fromArray(INTS, walls, at + 5 * LANES), leftward);
            IntVector west = IntVector.fromArray(INTS, walls, at + 2 * LANES)
                    .blend(IntVector.fromArray(INTS, walls, at + 6 * LANES), leftward);
            IntVector north = IntVector.fromArray(INTS, walls, at + 3 * LANES)
                    .blend(IntVector.fromArray(INTS, walls, at + 7 * LANES), leftward);
            IntVector a = east.blend(south, quarter);
            IntVector b = south.blend(west, quarter);
            IntVector c = west.blend(north, quarter);
            IntVector d = north.blend(east, quarter);
            a.blend(c, half).intoArray(scratch, to + lane);
            b.blend(d, half).intoArray(scratch, to + LANES + lane);
            c.blend(a, half).intoArray(scratch, to + 2 * LANES + lane);
            d.blend(b, half).intoArray(scratch, to + 3 * LANES + lane);
        }
    }

    /**
     * Marks the cell from which the ray leaves each column, and gives the lanes where it grazes a post.
     *
     * <p>The cell's bit number is counted in fixed point, with the whole part where a float has its exponent. Without its
     * fraction the count reads as a power of two, and adding three of those to a larger one sets their bits in the sum.
     */
    private long draw(int quarter, int running) {
        int left = GAPS + (quarter + 3 & 3) * LANES;
        int right = GAPS + (quarter + 1 & 3) * LANES;
        long grazing = 0;
        for (int lane = 0; lane < running; lane += WIDTH) {
            FloatVector slope = IntVector.fromArray(INTS, scratch, SLOPE + lane).reinterpretAsFloats();
            FloatVector ahead = IntVector.fromArray(INTS, scratch, GAPS + quarter * LANES + lane)
                    .reinterpretAsFloats();
            FloatVector behindDrift = IntVector.fromArray(INTS, scratch, left + lane)
                    .blend(
                            IntVector.fromArray(INTS, scratch, right + lane),
                            IntVector.fromArray(INTS, scratch, LEFTWARD + lane).compare(LT, 0))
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

    /** Finds the first wall on the path and its distance, and gives the lanes where the ray outruns the surroundings. */
    private long measure(int quarter, int input, int running) {
        int left = GAPS + (quarter + 3 & 3) * LANES;
        int right = GAPS + (quarter + 1 & 3) * LANES;
        float sure = SURE_CELLS * cellShare;
        long beyond = 0;
        for (int lane = 0; lane < running; lane += WIDTH) {
            int at = quarter * LANES + lane;
            IntVector exits = IntVector.fromArray(INTS, scratch, PATH + lane);
            IntVector drifts = exits.lanewise(LSHL, Surroundings.ROWS).or(1).lanewise(AND_NOT, exits);
            IntVector across = exits.and(IntVector.fromArray(INTS, scratch, ACROSS + at))
                    .or(1 << (Surroundings.COLUMNS * Surroundings.ROWS));
            IntVector hits = across.or(drifts.and(IntVector.fromArray(INTS, scratch, ALONG + at)));
            IntVector first = hits.and(hits.neg());
            // The bit's number is the exponent of its value as a float.
            FloatVector bit = ((FloatVector) first.convert(I2F, 0))
                    .reinterpretAsInts()
                    .lanewise(LSHR, FRACTION_BITS)
                    .or(Float.floatToRawIntBits(ROUNDER))
                    .reinterpretAsFloats()
                    .sub(ROUNDER + 127);
            FloatVector column = bit.sub(2).mul(0.2f).add(ROUNDER).sub(ROUNDER);
            FloatVector toColumn = IntVector.fromArray(INTS, scratch, GAPS + at)
                    .reinterpretAsFloats()
                    .add(column)
                    .mul(IntVector.fromArray(INTS, scratch, PER_COLUMN + lane).reinterpretAsFloats());
            FloatVector toRow = IntVector.fromArray(INTS, scratch, right + lane)
                    .blend(
                            IntVector.fromArray(INTS, scratch, left + lane),
                            IntVector.fromArray(INTS, scratch, LEFTWARD + lane).compare(LT, 0))
                    .reinterpretAsFloats()
                    .add(bit.sub(column.mul(Surroundings.ROWS)))
                    .mul(IntVector.fromArray(INTS, scratch, PER_ROW + lane).reinterpretAsFloats());
            FloatVector reading = toRow.reinterpretAsInts()
                    .blend(toColumn.reinterpretAsInts(), first.and(across).compare(NE, 0))
                    .min(Float.floatToRawIntBits(1))
                    .reinterpretAsFloats();
            reading.intoArray(fleet.inputs, input + lane);
            beyond |= reading.compare(GT, sure).toLong() << lane;
        }
        return beyond;
    }
}
