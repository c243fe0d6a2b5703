package org.clew.plugins.novelty;

import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.search.Objective;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "novelty",
        summary = "The mean distance from a behaviour to the nearest others in the population and in an archive. The"
                + " champion is still the one that solves the most mazes.",
        source = "Lehman and Stanley 2011, Abandoning Objectives: Evolution through the Search for Novelty Alone")
public final class Novelty implements Plugin<Novelty.Parameters, Objective> {
    public record Parameters(
            @Param(value = "How many of the nearest behaviours count.", defaultValue = "15", min = 1, max = 1000)
            int neighbours,

            @Param(
                    value = "How far a behaviour must be from all in the archive to enter it, at first.",
                    defaultValue = "6",
                    min = 0)
            double threshold,

            @Param(value = "The evaluations after which the threshold adapts.", defaultValue = "250", min = 1)
            int round) {}

    @Override
    public Objective create(Parameters parameters) {
        return new NoveltyObjective(parameters, 0);
    }
}
