package org.clew.plugins.baselines;

import org.clew.api.Rng;
import org.clew.api.world.Baseline;
import org.clew.api.world.Brain;
import org.clew.api.world.Signals;

/** A hand on the wall, in whichever way the world's signals allow. */
record Follower(Hand hand) implements Baseline {
    @Override
    public Brain begin(Signals signals, Rng random) {
        Wiring wiring = new Wiring(signals, "the wall follower");
        return signals.discrete() ? new GridFollower(wiring, hand) : new RobotFollower(wiring, hand);
    }
}
