package org.clew.plugins.networks;

import java.util.stream.Stream;
import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Initialization;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "random",
        summary = "The architecture's own random genomes. Weights are normal, with mean 0.5 and standard deviation 1 in"
                + " feed-forward networks, and 0 and 5 in recurrent ones.",
        source = "Němeček 2021, section 2.4.2",
        isDefault = true)
public final class RandomInitialization implements Plugin<Plugin.None, Initialization<Genome>> {

    @Override
    public Initialization<Genome> create(None parameters) {
        return (count, context) -> Stream.generate(() -> context.model().random(context.random()))
                .limit(count)
                .toList();
    }
}
