package org.clew.plugins.selection;

import java.util.Arrays;
import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Population;
import org.clew.api.search.Selection;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "rank",
        summary = "Chooses by place in the ranking, with chances that fall in a straight line from best to worst.",
        source = "Němeček 2021, section 1.1.2.3")
public final class Rank implements Plugin<Rank.Parameters, Selection<Genome>> {
    public record Parameters(
            @Param(
                    value = "The best member's chance, as a multiple of the average.",
                    defaultValue = "1.8",
                    min = 1,
                    max = 2)
            double pressure) {}

    @Override
    public Selection<Genome> create(Parameters parameters) {
        return (population, count, context) ->
                new Wheel(shares(population, parameters.pressure())).spinOnce(count, context.random());
    }

    private static double[] shares(Population<Genome> population, double pressure) {
        return Arrays.stream(population.places())
                .map(place -> pressure - (pressure - 1) * (2 * place / Math.max(1, population.size() - 1)))
                .toArray();
    }
}
