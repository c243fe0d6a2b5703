package org.clew.plugins.selection;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Selection;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "roulette",
        summary = "Draws each parent on its own, in proportion to fitness.",
        source = "Němeček 2021, section 1.1.2.3")
public final class Roulette implements Plugin<Plugin.None, Selection<Genome>> {
    @Override
    public Selection<Genome> create(None parameters) {
        return (population, count, context) -> new Wheel(Shares.of(population)).spinEach(count, context.random());
    }
}
