package org.clew.plugins.selection;

import java.util.Arrays;
import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Distances;
import org.clew.api.genome.Genome;
import org.clew.api.search.Selection;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "fitness-sharing",
        summary = "Stochastic universal sampling in which similar genomes divide their chances among them.",
        source = "Goldberg and Richardson 1987, as in Němeček 2021, section 1.1.2.3")
public final class FitnessSharing implements Plugin<FitnessSharing.Parameters, Selection<Genome>> {
    public record Parameters(
            @Param(value = "Genomes closer than this share their fitness.", defaultValue = "5", min = 0)
            double radius,

            @Param(
                    value = "How sharing fades with distance: 1 is a straight line.",
                    defaultValue = "1",
                    min = 0.01,
                    max = 100)
            double alpha) {}

    @Override
    public Selection<Genome> create(Parameters parameters) {
        return (population, count, context) -> {
            double[] shares = Shares.of(population);
            double[] crowding = crowding(context.model().distances(population.genomes()), shares.length, parameters);
            Arrays.setAll(shares, member -> shares[member] / crowding[member]);
            return new Wheel(shares).spinOnce(count, context.random());
        };
    }

    /** For each member, the sum of the sharing function over all members, itself included. */
    private static double[] crowding(Distances distances, int size, Parameters parameters) {
        double[] crowding = new double[size];
        Arrays.fill(crowding, 1);
        for (int member = 0; member < size; member++) {
            float[] row = distances.after(member);
            for (int other = member + 1; other < size; other++) {
                if (row[other] < parameters.radius()) {
                    double shared = 1 - StrictMath.pow(row[other] / parameters.radius(), parameters.alpha());
                    crowding[member] += shared;
                    crowding[other] += shared;
                }
            }
        }
        return crowding;
    }
}
