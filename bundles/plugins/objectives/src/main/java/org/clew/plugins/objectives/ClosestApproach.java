package org.clew.plugins.objectives;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.search.Direction;
import org.clew.api.search.Objective;
import org.clew.api.world.Outcome;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "closest-approach",
        summary = "The least distance to the goal that was reached, plus the share of the attempt that this took."
                + " Lower is better.",
        source = "Němeček 2021, section 2.4.3",
        isDefault = true)
public final class ClosestApproach implements Plugin<Plugin.None, Objective> {

    @Override
    public Objective create(None parameters) {
        return new Task(Direction.MINIMISE, evaluation -> evaluation.mean(Outcome::score));
    }
}
