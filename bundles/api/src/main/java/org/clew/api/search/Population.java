package org.clew.api.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.clew.api.genome.Genome;

/**
 * Individuals with their fitness.
 *
 * @param fitness one value for each member, possibly equal, negative or not finite. Not to be changed.
 */
public record Population<G extends Genome>(List<Individual<G>> members, double[] fitness, Direction direction) {

    public Population {
        members = List.copyOf(members);
        if (members.size() != fitness.length) {
            throw new IllegalArgumentException(fitness.length + " fitness values for " + members.size() + " members");
        }
    }

    public int size() {
        return fitness.length;
    }

    public G genome(int member) {
        return members.get(member).genome();
    }

    public List<G> genomes() {
        List<G> genomes = new ArrayList<>(size());
        members.forEach(member -> genomes.add(member.genome()));
        return genomes;
    }

    /** Whether one member is strictly fitter than another. */
    public boolean isFitter(int member, int other) {
        return direction.prefers(fitness[member], fitness[other]);
    }

    /** The members' indices from best to worst. Equals keep their order. */
    public int[] ranking() {
        return Ranking.of(fitness, direction);
    }

    /** Each member's place, from 0 for the best. Equals share the mean of their places. */
    public double[] places() {
        int[] ranking = ranking();
        double[] places = new double[size()];
        for (int first = 0, end = 1; end <= size(); end++) {
            if (end == size() || isFitter(ranking[first], ranking[end])) {
                double shared = (first + end - 1) / 2.0;
                while (first < end) {
                    places[ranking[first++]] = shared;
                }
            }
        }
        return places;
    }

    /** The given members, in the given order. */
    public Population<G> pick(int[] indices) {
        List<Individual<G>> picked = new ArrayList<>(indices.length);
        double[] values = new double[indices.length];
        for (int i = 0; i < indices.length; i++) {
            picked.add(members.get(indices[i]));
            values[i] = fitness[indices[i]];
        }
        return new Population<>(picked, values, direction);
    }

    /** The members from one index up to, but not including, another. */
    public Population<G> range(int from, int to) {
        return new Population<>(members.subList(from, to), Arrays.copyOfRange(fitness, from, to), direction);
    }

    /** The best members, best first. */
    public Population<G> best(int count) {
        return pick(Arrays.copyOf(ranking(), Math.min(count, size())));
    }

    /** These members, followed by the others. */
    public Population<G> plus(Population<G> others) {
        List<Individual<G>> all = new ArrayList<>(members);
        all.addAll(others.members);
        double[] values = Arrays.copyOf(fitness, all.size());
        System.arraycopy(others.fitness, 0, values, size(), others.size());
        return new Population<>(all, values, direction);
    }
}
