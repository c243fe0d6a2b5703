package org.clew.plugins.replacement;

import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Replacement;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "elitist",
        summary = "Replaces the parents by their offspring, except that the best parents may oust the worst offspring.",
        source = "Němeček 2021, section 1.1.2.6")
public final class Elitist implements Plugin<Elitist.Parameters, Replacement<Genome>> {
    public record Parameters(
            @Param(value = "How many of the best parents compete with the offspring.", defaultValue = "1", min = 1)
            int elites) {}

    @Override
    public Replacement<Genome> create(Parameters parameters) {
        return (parents, offspring, _) -> {
            int rivals = Math.max(parameters.elites(), parents.size() - offspring.size());
            return offspring.plus(parents.best(rivals)).best(parents.size());
        };
    }
}
