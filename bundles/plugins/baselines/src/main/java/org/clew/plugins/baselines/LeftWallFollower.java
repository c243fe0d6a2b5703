package org.clew.plugins.baselines;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.world.Baseline;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "left-wall-follower",
        summary = "The wall follower with its left hand on the wall.",
        source = "Němeček 2021, section 1.4.1")
public final class LeftWallFollower implements Plugin<Plugin.None, Baseline> {

    @Override
    public Baseline create(None parameters) {
        return new Follower(Hand.LEFT);
    }
}
