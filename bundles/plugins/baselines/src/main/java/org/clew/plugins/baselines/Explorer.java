package org.clew.plugins.baselines;

import java.util.List;
import org.clew.api.world.Brain;

/** Chooses a neighbour, turns until it faces it, and moves. */
final class Explorer implements Brain {
    /** By quarter turns clockwise. */
    private static final List<String> SIDES = List.of("front", "right", "back", "left");

    /** Of two equally good sides, the one that takes fewer turns wins. */
    private static final int[] FEWEST_TURNS_FIRST = {0, 1, -1, 2};

    private static final int UNDECIDED = Integer.MIN_VALUE;

    private final int[] free;
    private final int[] visits;
    private final int goalAngle;
    private final float quarterTurn;
    private final int turnRight;
    private final int turnLeft;
    private final int forward;

    private int turnsToGo = UNDECIDED;

    Explorer(Wiring wiring) {
        goalAngle = wiring.input("goal-angle");
        quarterTurn = (float) wiring.constant("half-turn") / 2;
        free = SIDES.stream().mapToInt(side -> wiring.input("free-" + side)).toArray();
        visits = SIDES.stream().mapToInt(side -> wiring.input("visits-" + side)).toArray();
        turnRight = wiring.output("turn-right");
        turnLeft = wiring.output("turn-left");
        forward = wiring.output("forward");
    }

    @Override
    public void act(float[] inputs, float[] outputs) {
        if (turnsToGo == UNDECIDED) {
            turnsToGo = choose(inputs);
        }
        outputs[turnsToGo == 0 ? forward : turnsToGo > 0 ? turnRight : turnLeft] = 1;
        turnsToGo = turnsToGo == 0 ? UNDECIDED : turnsToGo - Integer.signum(turnsToGo);
    }

    private int choose(float[] inputs) {
        float goalTurns = inputs[goalAngle] / quarterTurn;
        int best = 0;
        float leastVisits = Float.POSITIVE_INFINITY;
        float leastOff = 0;
        for (int turns : FEWEST_TURNS_FIRST) {
            float seen = inputs[visits[turns & 3]];
            float off = Math.min(Math.abs(goalTurns - turns), 4 - Math.abs(goalTurns - turns));
            if (inputs[free[turns & 3]] > 0 && (seen < leastVisits || (seen == leastVisits && off < leastOff))) {
                best = turns;
                leastVisits = seen;
                leastOff = off;
            }
        }
        return best;
    }
}
