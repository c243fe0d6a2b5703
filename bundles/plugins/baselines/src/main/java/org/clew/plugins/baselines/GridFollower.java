package org.clew.plugins.baselines;

import org.clew.api.maze.Heading;
import org.clew.api.world.Brain;
import org.jspecify.annotations.Nullable;

/**
 * Follows a wall from cell to cell. It reckons its own place to notice when it is going round in a circle (by Brent's
 * method), and then turns on the spot until the world finds it stuck.
 */
final class GridFollower implements Brain {
    private final Hand hand;
    private final int freeAtHand;
    private final int freeAhead;
    private final int turnToward;
    private final int turnAway;
    private final int forward;

    private boolean turnedIntoOpening;
    private Pose pose = new Pose(0, 0, Heading.UP);
    private @Nullable Pose landmark;
    private long moves;
    private boolean circling;

    private record Pose(int x, int y, Heading heading) {}

    GridFollower(Wiring wiring, Hand hand) {
        this.hand = hand;
        freeAtHand = wiring.input("free-" + hand.side);
        freeAhead = wiring.input("free-front");
        turnToward = wiring.output("turn-" + hand.side);
        turnAway = wiring.output("turn-" + hand.otherSide);
        forward = wiring.output("forward");
    }

    @Override
    public void act(float[] inputs, float[] outputs) {
        if (circling) {
            outputs[turnAway] = 1;
        } else if (!turnedIntoOpening && inputs[freeAtHand] > 0) {
            turnedIntoOpening = true;
            turn(hand.quarters);
            outputs[turnToward] = 1;
        } else if (inputs[freeAhead] > 0) {
            turnedIntoOpening = false;
            move();
            outputs[forward] = 1;
        } else {
            turn(-hand.quarters);
            outputs[turnAway] = 1;
        }
    }

    private void turn(int quarters) {
        pose = new Pose(pose.x(), pose.y(), pose.heading().turn(quarters));
    }

    private void move() {
        pose = new Pose(
                pose.x() + pose.heading().dx(), pose.y() + pose.heading().dy(), pose.heading());
        circling = pose.equals(landmark);
        if (Long.bitCount(++moves) == 1) {
            landmark = pose;
        }
    }
}
