package org.clew.plugins.neat;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.clew.api.search.Direction;
import org.clew.api.search.Population;

/**
 * A population sorted into species.
 *
 * @param labels each member's species, counted from 0 with none left empty
 */
record Species(Population<NeatGenome> population, int[] labels) {
    static Species none() {
        return new Species(new Population<>(List.of(), new double[0], Direction.MAXIMISE), new int[0]);
    }

    /** Renumbers the labels in their order, leaving out those that have died out. */
    static Species of(Population<NeatGenome> population, int[] labels) {
        int[] sizes = sizes(labels);
        int[] renumbered = new int[sizes.length];
        for (int label = 1; label < sizes.length; label++) {
            renumbered[label] = renumbered[label - 1] + Math.min(1, sizes[label - 1]);
        }
        int[] compact = new int[labels.length];
        for (int member = 0; member < labels.length; member++) {
            compact[member] = renumbered[labels[member]];
        }
        return new Species(population, compact);
    }

    static int[] sizes(int[] labels) {
        int count = 0;
        for (int label : labels) {
            count = Math.max(count, label + 1);
        }
        int[] sizes = new int[count];
        for (int label : labels) {
            sizes[label]++;
        }
        return sizes;
    }

    /**
     * Fitness as an amount that can be shared: finite, not negative, and greater for the better. If it is not so already,
     * the worst gets a tenth of the range, and what is not finite gets as much as the best or nothing.
     */
    static double[] worth(Population<?> population) {
        double sign = population.direction() == Direction.MAXIMISE ? 1 : -1;
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (double fitness : population.fitness()) {
            if (Double.isFinite(fitness)) {
                least = sign * fitness < least ? sign * fitness : least;
                most = sign * fitness > most ? sign * fitness : most;
            }
        }
        // Dividing first keeps differences and sums from overflowing.
        double scale = Math.max(Double.MIN_NORMAL, Math.max(Math.abs(least), Math.abs(most)));
        double zero = sign > 0 && least >= 0 ? 0 : 1.1 * (least / scale) - 0.1 * (most / scale);
        double[] worth = new double[population.size()];
        for (int member = 0; member < worth.length; member++) {
            double value = sign * population.fitness()[member];
            worth[member] = Double.isFinite(value) ? Math.max(0, value / scale - zero) : value > 0 ? 3 : 0;
        }
        return worth;
    }

    int count() {
        return sizes(labels).length;
    }

    /** The members of each species, best first. */
    int[][] ranked() {
        int[] left = sizes(labels);
        int[][] members = new int[left.length][];
        Arrays.setAll(members, species -> new int[left[species]]);
        for (int member : population.ranking()) {
            int[] own = members[labels[member]];
            own[own.length - left[labels[member]]--] = member;
        }
        return members;
    }

    /** Each species' mean {@link #worth}; the same for all if none has any. */
    double[] shares() {
        int[] sizes = sizes(labels);
        double[] worth = worth(population);
        double[] shares = new double[sizes.length];
        for (int member = 0; member < worth.length; member++) {
            shares[labels[member]] += worth[member] / sizes[labels[member]];
        }
        if (Arrays.stream(shares).allMatch(share -> share == 0)) {
            Arrays.fill(shares, 1);
        }
        return shares;
    }

    Map<String, Double> measures(Nodes nodes, double threshold) {
        List<NeatGenome> genomes = population.genomes();
        Map<String, Double> measures = new LinkedHashMap<>();
        measures.put("species", (double) count());
        measures.put("species-threshold", threshold);
        measures.put("hidden-nodes", mean(genomes, genome -> genome.nodeIds(nodes).length - nodes.firstHidden()));
        measures.put("links", mean(genomes, genome ->
                (int) Stream.of(genome.links).filter(Link::enabled).count()));
        return measures;
    }

    private static double mean(List<NeatGenome> genomes, ToIntFunction<NeatGenome> figure) {
        return genomes.stream().mapToInt(figure).average().orElse(Double.NaN);
    }
}
