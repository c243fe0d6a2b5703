package org.clew.plugins.robot;

import java.util.List;

/**
 * How a robot moves.
 *
 * @param speed the most units a step
 * @param turn the most degrees a step
 */
record Body(boolean momentum, float speed, float turn, float radius) {
    /** The places along a move that must be clear of walls. They are less than a diameter apart, so no wall fits between. */
    int checks() {
        return (int) (speed / (1.9f * radius)) + 1;
    }

    List<String> outputs() {
        return momentum ? List.of("accelerate", "steer") : List.of("speed", "turn");
    }
}
