package org.clew.plugins.baselines;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.world.Baseline;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "wall-follower",
        summary = "Keeps its right hand on the wall. On the grid it gives up when it comes back to where it has been.",
        source = "Němeček 2021, section 1.4.1",
        isDefault = true)
public final class WallFollower implements Plugin<Plugin.None, Baseline> {

    @Override
    public Baseline create(None parameters) {
        return new Follower(Hand.RIGHT);
    }
}
