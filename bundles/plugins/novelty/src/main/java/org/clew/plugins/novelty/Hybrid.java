package org.clew.plugins.novelty;

import org.clew.api.About;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.search.Objective;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "hybrid",
        summary = "Novelty plus a reward for each maze solved.",
        source = "Shorten and Nitschke 2015, section 3.1")
public final class Hybrid implements Plugin<Hybrid.Parameters, Objective> {
    public record Parameters(
            @Param(value = "What each solved maze adds to the novelty.", defaultValue = "0.5", min = 0, max = 1e9)
            double reward,

            @Inline Novelty.Parameters novelty) {}

    @Override
    public Objective create(Parameters parameters) {
        return new NoveltyObjective(parameters.novelty(), parameters.reward());
    }
}
