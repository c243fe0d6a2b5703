package org.clew.plugins.baselines;

import java.util.List;
import org.clew.api.world.Brain;
import org.clew.api.world.Signals;

/**
 * Keeps the nearest point of wall that it has seen abeam and at a set distance. It tracks that point by dead reckoning,
 * which takes it round a wall's end, where no ray touches. Its figures are those of the robot world's default robots.
 */
final class RobotFollower implements Brain {
    private static final double DIAGONAL = Math.sqrt(0.5);
    private static final double RANGE = 100;
    /** The gap is near enough to the middle of a cell to reach a goal there. */
    private static final Gait TRACKED = new Gait(8, 0.5, 5);
    /** This robot is wide, and must go slowly to turn within a cell. */
    private static final Gait MOMENTUM = new Gait(9.2, 0.4, 3);
    /** The slope at which it closes in on a wall that is a whole gap too far away. */
    private static final double CLOSING = 3;
    /** The degrees turned in a step for each radian that it is off course. */
    private static final double STEERING = 18;
    /** A point that no ray has bettered for so many steps is given up. A half turn round a wall's end takes fewer. */
    private static final int PATIENCE = 100;

    private final int toward;
    private final int side;
    private final int oblique;
    private final int ahead;
    private final boolean momentum;
    private final Gait gait;

    // The point, ahead and toward the hand.
    private double wallAhead = RANGE;
    private double wallAside;
    private int age;
    private double speed;
    private double turn;

    /** The distance from the wall, and the most units and degrees a step. */
    private record Gait(double gap, double speed, double turn) {}

    RobotFollower(Signals signals, Hand hand) {
        toward = hand.quarters;
        side = Follower.find(signals.inputs(), "range " + 90 * toward);
        oblique = Follower.find(signals.inputs(), "range " + 45 * toward);
        ahead = Follower.find(signals.inputs(), "range 0");
        momentum = signals.outputs().equals(List.of("accelerate", "steer"));
        if (!momentum) {
            Follower.find(signals.outputs(), "speed");
        }
        gait = momentum ? MOMENTUM : TRACKED;
    }

    @Override
    public void act(float[] inputs, float[] outputs) {
        if (++age > PATIENCE) {
            wallAhead = RANGE;
            wallAside = 0;
        }
        see(inputs[ahead], 1, 0);
        see(inputs[oblique], DIAGONAL, DIAGONAL);
        see(inputs[side], 0, 1);
        double distance = Math.sqrt(wallAhead * wallAhead + wallAside * wallAside);
        double closing = CLOSING * (distance / gait.gap() - 1);
        double length = Math.max(Double.MIN_NORMAL, distance * Math.sqrt(1 + closing * closing));
        double cos = (wallAside + closing * wallAhead) / length;
        double sin = (closing * wallAside - wallAhead) / length;
        double wantedSpeed = gait.speed() * Math.clamp(4 * cos - 2.8, 0, 1);
        double wantedTurn = Math.clamp(STEERING * (cos > 0 ? sin : Math.copySign(1, sin)), -gait.turn(), gait.turn());
        drive(wantedSpeed, wantedTurn, outputs);
        reckon();
    }

    private void see(float reading, double cos, double sin) {
        double distance = reading * RANGE;
        if (distance * distance < wallAhead * wallAhead + wallAside * wallAside) {
            wallAhead = distance * cos;
            wallAside = distance * sin;
            age = 0;
        }
    }

    private void drive(double wantedSpeed, double wantedTurn, float[] outputs) {
        if (momentum) {
            double sharper = Math.clamp(wantedTurn - turn, -0.5, 0.5);
            outputs[0] = (float) (0.5 + wantedSpeed - speed);
            outputs[1] = (float) (0.5 + toward * sharper);
            turn += sharper;
        } else {
            outputs[0] = (float) (wantedSpeed / gait.speed());
            outputs[1] = (float) (0.5 + toward * wantedTurn / (2 * gait.turn()));
            turn = wantedTurn;
        }
        speed = wantedSpeed;
    }

    /** The turn is so small that two terms give its sine and cosine. */
    private void reckon() {
        double angle = Math.toRadians(turn);
        double cos = 1 - angle * angle / 2;
        double sin = angle * (1 - angle * angle / 6);
        double moved = wallAhead - speed;
        wallAhead = moved * cos + wallAside * sin;
        wallAside = wallAside * cos - moved * sin;
    }
}
