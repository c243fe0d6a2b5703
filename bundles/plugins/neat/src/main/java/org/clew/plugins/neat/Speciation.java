package org.clew.plugins.neat;

import java.util.List;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.search.Algorithm;

/** How genomes are sorted into species. */
public record Speciation(
        @Param(value = "The distance at which species part, at first.", defaultValue = "4", min = 0, max = 1000)
        double threshold,

        @Param(
                value = "The number of species that the threshold moves toward.",
                defaultValue = "16",
                min = 1,
                max = Algorithm.MAX_POPULATION)
        int target,

        @Param(value = "How far the threshold moves at a time.", defaultValue = "0.1", min = 0, max = 1000)
        double step,

        @Inline Compatibility compatibility) {
    private static final double FLOOR = 0.3;

    double adapt(double current, int species) {
        return species < target
                ? Math.max(Math.min(FLOOR, current), current - step)
                : species > target ? current + step : current;
    }

    /** The index of the first representative within the threshold. If there is none, the genome becomes one. */
    int place(NeatGenome genome, List<NeatGenome> representatives, double current) {
        for (int species = 0; species < representatives.size(); species++) {
            if (compatibility.distance(genome, representatives.get(species), current) < current) {
                return species;
            }
        }
        representatives.add(genome);
        return representatives.size() - 1;
    }
}
