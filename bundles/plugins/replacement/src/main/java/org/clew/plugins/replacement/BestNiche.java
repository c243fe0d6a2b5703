package org.clew.plugins.replacement;

import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Population;
import org.clew.api.search.Replacement;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "best-niche",
        summary = "Keeps the fittest of parents and offspring, but only a few of each group of similar genomes.",
        source = "Němeček 2021, section 2.4.7.1",
        isDefault = true)
public final class BestNiche implements Plugin<BestNiche.Parameters, Replacement<Genome>> {
    public record Parameters(
            @Param(
                    value = "Genomes closer than this to a niche's founder belong to its niche.",
                    defaultValue = "0.5",
                    min = 0)
            double radius,

            @Param(
                    value = "How many of a niche rank before all the niches' other members.",
                    defaultValue = "2",
                    min = 1,
                    max = 1000)
            int leaders) {}

    @Override
    public Replacement<Genome> create(Parameters parameters) {
        return (parents, offspring, context) -> {
            Population<Genome> pool = offspring.plus(parents);
            Population<Genome> ranked = pool.best(pool.size());
            Niches niches = new Niches(context.model().distances(ranked.genomes()), ranked.size(), parameters);
            return ranked.pick(niches.survivors(parents.size()));
        };
    }
}
