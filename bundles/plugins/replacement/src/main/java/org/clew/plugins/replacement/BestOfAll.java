package org.clew.plugins.replacement;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Replacement;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "best-of-all",
        summary = "Keeps the fittest of parents and offspring together.",
        source = "Němeček 2021, section 2.4.7")
public final class BestOfAll implements Plugin<Plugin.None, Replacement<Genome>> {
    @Override
    public Replacement<Genome> create(None parameters) {
        return (parents, offspring, _) -> offspring.plus(parents).best(parents.size());
    }
}
