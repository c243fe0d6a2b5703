package org.clew.plugins.selection;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Selection;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "sus",
        summary = "Stochastic universal sampling: chooses in proportion to fitness, with evenly spaced pointers.",
        source = "Němeček 2021, section 2.4.4",
        isDefault = true)
public final class UniversalSampling implements Plugin<Plugin.None, Selection<Genome>> {
    @Override
    public Selection<Genome> create(None parameters) {
        return (population, count, context) -> new Wheel(Shares.of(population)).spinOnce(count, context.random());
    }
}
