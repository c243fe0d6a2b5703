package org.clew.plugins.objectives;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.search.Direction;
import org.clew.api.search.Objective;
import org.clew.api.world.Outcome;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "goal-distance",
        summary = "The mean distance to the goal at the end of an attempt. Lower is better.",
        source = "Lehman and Stanley 2011, Abandoning Objectives: Evolution through the Search for Novelty Alone")
public final class GoalDistance implements Plugin<Plugin.None, Objective> {
    @Override
    public Objective create(None parameters) {
        return new Task(Direction.MINIMISE, evaluation -> evaluation.mean(Outcome::remaining));
    }
}
