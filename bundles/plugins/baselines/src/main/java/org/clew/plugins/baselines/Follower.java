package org.clew.plugins.baselines;

import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.world.Baseline;
import org.clew.api.world.Brain;
import org.clew.api.world.Signals;

/** A hand on the wall, in whichever way the world's signals allow. */
record Follower(Hand hand) implements Baseline {
    @Override
    public Brain begin(Signals signals, Rng random) {
        return signals.discrete() ? new GridFollower(signals, hand) : new RobotFollower(signals, hand);
    }

    static BadInputException lacks(String name) {
        return new BadInputException(
                "the wall follower needs the signal '" + name + "', which this world lacks: choose another baseline");
    }
}
