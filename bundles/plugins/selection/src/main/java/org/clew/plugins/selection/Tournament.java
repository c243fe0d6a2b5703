package org.clew.plugins.selection;

import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.search.Selection;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "tournament",
        summary = "Takes each parent as the fittest of a few random members.",
        source = "Němeček 2021, section 1.1.2.3")
public final class Tournament implements Plugin<Tournament.Parameters, Selection<Genome>> {
    public record Parameters(
            @Param(
                    value = "The members drawn for each tournament, with repeats.",
                    defaultValue = "3",
                    min = 1,
                    max = 1000)
            int size) {}

    @Override
    public Selection<Genome> create(Parameters parameters) {
        return (population, count, context) -> {
            int[] winners = new int[count];
            for (int round = 0; round < count; round++) {
                int winner = context.random().nextInt(population.size());
                for (int drawn = 1; drawn < parameters.size(); drawn++) {
                    int rival = context.random().nextInt(population.size());
                    winner = population.isFitter(rival, winner) ? rival : winner;
                }
                winners[round] = winner;
            }
            return winners;
        };
    }
}
