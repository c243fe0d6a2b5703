package org.clew.plugins.grid;

import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.NE;
import static org.clew.kernels.Lanes.INTS;
import static org.clew.plugins.grid.Crowd.DISTANCE;
import static org.clew.plugins.grid.Crowd.ENTRY;
import static org.clew.plugins.grid.Crowd.HEADING;
import static org.clew.plugins.grid.Crowd.LANES;
import static org.clew.plugins.grid.Crowd.ORIGIN;
import static org.clew.plugins.grid.Crowd.PLACE;
import static org.clew.plugins.grid.Crowd.QUARTER;
import static org.clew.plugins.grid.Crowd.WIDTH;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.clew.api.maze.CellMaze;
import org.clew.api.world.Outcome;
import org.clew.api.world.Rules;
import org.clew.kernels.Lanes;

/** Moves the agents of a {@link Crowd}, and keeps their time and score. */
final class Walks {
    static final int ROWS = 5;

    private static final float[] NO_BEHAVIOUR = {};

    /** The clock's reading before the first action. */
    private static final int BEGAN = Crowd.PROGRESS;

    /** The clock's reading at which the attempt ends, unless the agent moves before then. */
    private static final int DEADLINE = BEGAN + LANES;

    private static final int CLOSEST = BEGAN + 2 * LANES;
    private static final int CLOSEST_ACTION = BEGAN + 3 * LANES;
    private static final int MOVES = BEGAN + 4 * LANES;

    private final Crowd crowd;
    private final int[] figures;
    private final Rules rules;
    private final int patience;

    /** Counts the steps of all lanes together. It may wrap around, since only differences are used. */
    private int clock;

    Walks(Crowd crowd, Rules rules, int patience) {
        this.crowd = crowd;
        figures = crowd.figures;
        this.rules = rules;
        this.patience = patience;
    }

    void begin(int lane, Atlas atlas, int index, int origin) {
        CellMaze maze = atlas.maze(index);
        figures[MOVES + lane] = 0;
        figures[HEADING + lane] = 0;
        figures[WIDTH + lane] = maze.size().width();
        figures[ORIGIN + lane] = origin;
        figures[PLACE + lane] = origin + maze.start();
        figures[ENTRY + lane] = atlas.firstEntry(index) + Atlas.ENTRY * maze.start();
        figures[BEGAN + lane] = clock;
        figures[DEADLINE + lane] = clock + Math.min(patience, rules.maxSteps());
        figures[CLOSEST + lane] = maze.distance(maze.start());
        figures[CLOSEST_ACTION + lane] = 0;
    }

    /** Lets the clock tick, and the agents of some lanes step forward. */
    void step(long lanes, int running) {
        clock++;
        for (int lane = 0; lane < running; lane += Lanes.WIDTH) {
            VectorMask<Integer> stepping = VectorMask.fromLong(INTS, lanes >>> lane);
            IntVector heading = IntVector.fromArray(INTS, figures, HEADING + lane);
            IntVector stride = IntVector.fromArray(INTS, figures, WIDTH + lane)
                    .blend(1, heading.and(QUARTER).compare(NE, 0));
            VectorMask<Integer> backward = heading.add(QUARTER).and(2 * QUARTER).compare(EQ, 0);
            IntVector none = IntVector.zero(INTS);
            IntVector shift = none.blend(stride.blend(none.sub(stride), backward), stepping);
            IntVector.fromArray(INTS, figures, PLACE + lane).add(shift).intoArray(figures, PLACE + lane);
            shift.mul(Atlas.ENTRY)
                    .add(IntVector.fromArray(INTS, figures, ENTRY + lane))
                    .intoArray(figures, ENTRY + lane);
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
                .blend(action, distance.compare(LT, closest))
                .intoArray(figures, CLOSEST_ACTION + lane);
        closest.min(distance).intoArray(figures, CLOSEST + lane);
        return IntVector.fromArray(INTS, figures, DEADLINE + lane)
                .compare(EQ, clock)
                .or(distance.compare(EQ, 0))
                .toLong();
    }

    /** Scores an attempt as in section 2.4.3 of Němeček 2021. */
    Outcome end(int lane) {
        int steps = clock - figures[BEGAN + lane];
        float closest = measure(figures[CLOSEST + lane]);
        double score = closest + figures[CLOSEST_ACTION + lane] / (double) (closest == 0 ? rules.maxSteps() : steps);
        float[] behaviour = rules.behaviour()
                ? new float[] {crowd.position(lane).x(), crowd.position(lane).y()}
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
