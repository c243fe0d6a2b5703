package org.clew.plugins.replacement;

import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Replacement;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "generational",
        summary = "Replaces all parents by their offspring.",
        source = "Němeček 2021, section 1.1.2.6")
public final class Generational implements Plugin<Plugin.None, Replacement<Genome>> {
    @Override
    public Replacement<Genome> create(None parameters) {
        return new Elitist().create(new Elitist.Parameters(0));
    }
}
