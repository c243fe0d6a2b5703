package org.clew.plugins.neat;

import java.util.List;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.genome.Model;
import org.clew.api.search.Context;
import org.clew.api.search.Population;

/** Makes the genomes of a run. */
final class Breeder {
    /** The chance that a link stays disabled if it is so in either parent, as Stanley and Miikkulainen have it. */
    private static final double STAYS_DISABLED = 0.75;

    final Nodes nodes;
    final Innovations innovations;

    private final Mating mating;
    private final Model<NeatGenome> model;
    private final Rng random;
    private final Mutator mutator;

    Breeder(Mating mating, Mutations mutations, Context<NeatGenome> context) {
        this.mating = mating;
        model = context.model();
        random = context.random();
        nodes = Nodes.of(model.signals());
        innovations = new Innovations(nodes);
        mutator = new Mutator(mutations, nodes, innovations, random);
    }

    List<NeatGenome> founders(int count) {
        List<NeatGenome> founders =
                Stream.generate(() -> model.random(random)).limit(count).toList();
        innovations.begin(founders.getFirst());
        return founders;
    }

    /**
     * A child of one species.
     *
     * @param ranked as {@link Species#ranked} gives it
     */
    NeatGenome child(Population<NeatGenome> population, int[][] ranked, int species) {
        int mother = parent(ranked[species]);
        if (random.chance(mating.mutateOnly())) {
            return mutator.mutate(population.genome(mother));
        }
        int father = parent(ranked[random.chance(mating.otherSpecies()) ? random.nextInt(ranked.length) : species]);
        NeatGenome first = population.genome(mother);
        NeatGenome second = population.genome(father);
        if (first.equals(second)) {
            return mutator.mutate(first);
        }
        // Between equals the smaller genome leads, which keeps networks from growing by drift.
        boolean swapped = population.isFitter(father, mother)
                || (!population.isFitter(mother, father) && second.links.length < first.links.length);
        NeatGenome child = swapped ? cross(second, first) : cross(first, second);
        return random.chance(mating.mateOnly()) ? child : mutator.mutate(child);
    }

    private int parent(int[] ranked) {
        return ranked[random.nextInt(Math.max(1, (int) Math.ceil(mating.parents() * ranked.length)))];
    }

    /** The child has the fitter parent's topology, and a mix of both in the links that they share. */
    NeatGenome cross(NeatGenome fitter, NeatGenome other) {
        boolean averaged = random.chance(mating.average());
        Link[] links = fitter.links.clone();
        int match = 0;
        for (int i = 0; i < links.length; i++) {
            while (match < other.links.length && other.links[match].innovation() < links[i].innovation()) {
                match++;
            }
            if (match < other.links.length && other.links[match].innovation() == links[i].innovation()) {
                links[i] = mix(links[i], other.links[match], averaged);
            }
        }
        return new NeatGenome(links);
    }

    private Link mix(Link one, Link other, boolean averaged) {
        Link link = averaged ? one.withWeight((one.weight() + other.weight()) / 2) : random.chance(0.5) ? one : other;
        return one.enabled() == other.enabled() ? link : link.withEnabled(!random.chance(STAYS_DISABLED));
    }
}
