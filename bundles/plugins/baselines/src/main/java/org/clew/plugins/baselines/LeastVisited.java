package org.clew.plugins.baselines;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.world.Baseline;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "least-visited",
        summary = "On the grid, goes to the open neighbour that it has visited least; on a tie, to the one that lies"
                + " most nearly toward the goal. It has the senses of a feed-forward network.")
public final class LeastVisited implements Plugin<Plugin.None, Baseline> {

    @Override
    public Baseline create(None parameters) {
        return (signals, _) -> new Explorer(new Wiring(signals, "least-visited"));
    }
}
