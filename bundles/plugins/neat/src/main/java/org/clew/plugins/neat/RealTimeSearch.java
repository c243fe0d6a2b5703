package org.clew.plugins.neat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.clew.api.Measured;
import org.clew.api.Saved;
import org.clew.api.search.Batch;
import org.clew.api.search.Context;
import org.clew.api.search.Individual;
import org.clew.api.search.Population;
import org.clew.api.search.Search;

/** One run of real-time NEAT. Members are kept youngest first. As many children as members count as a generation. */
final class RealTimeSearch implements Search<NeatGenome>, Measured {
    private final RealTimeNeat.Parameters parameters;
    private final Context<NeatGenome> context;
    private final Breeder breeder;
    private Species species = Species.none();
    private double threshold;
    private long born;
    /** Whether the members' outcomes are from other mazes than the current ones. */
    private boolean outdated;

    record State(Species species, double threshold, long born, boolean outdated, Innovations.State innovations) {}

    RealTimeSearch(RealTimeNeat.Parameters parameters, Context<NeatGenome> context) {
        this.parameters = parameters;
        this.context = context;
        breeder = new Breeder(parameters.mating(), parameters.mutation(), context);
        threshold = parameters.species().threshold();
    }

    @Override
    public Batch<NeatGenome> ask() {
        Population<NeatGenome> members = species.population();
        if (members.size() == 0) {
            return Batch.of(breeder.founders(parameters.population()), context);
        }
        if (outdated) {
            return new Batch<>(members.genomes(), 0, context.mazeCount(), false);
        }
        int[][] ranked = species.ranked();
        double[] shares = species.shares();
        List<NeatGenome> children = new ArrayList<>();
        while (children.size() < parameters.offspringBatch()) {
            children.add(breeder.child(members, ranked, spin(shares)));
        }
        return new Batch<>(children, 0, context.mazeCount(), completes(parameters.population()));
    }

    /** Whether the next batch of children reaches a multiple of this number. */
    private boolean completes(int period) {
        return born % period + parameters.offspringBatch() >= period;
    }

    private int spin(double[] shares) {
        int chosen = 0;
        double total = 0;
        for (int label = 0; label < shares.length; label++) {
            total += shares[label];
            chosen = context.random().nextDouble() * total < shares[label] ? label : chosen;
        }
        return chosen;
    }

    @Override
    public void tell(List<Individual<NeatGenome>> results) {
        if (species.population().size() == 0) {
            species = sort(context.score(results), new ArrayList<>());
            outdated = context.mazesChange();
        } else if (outdated) {
            species = new Species(context.score(results), species.labels());
            outdated = false;
        } else {
            boolean refreshing = completes(parameters.refresh());
            outdated = context.mazesChange() && completes(parameters.population());
            born += results.size();
            admit(results, refreshing);
            if (refreshing) {
                threshold = parameters.species().adapt(threshold, species.count());
                species = sort(species.population(), representatives());
            }
        }
    }

    /** The oldest member of each species. */
    private List<NeatGenome> representatives() {
        NeatGenome[] oldest = new NeatGenome[species.count()];
        for (int member = 0; member < species.labels().length; member++) {
            oldest[species.labels()[member]] = species.population().genome(member);
        }
        return new ArrayList<>(Arrays.asList(oldest));
    }

    private Species sort(Population<NeatGenome> members, List<NeatGenome> representatives) {
        int[] labels = new int[members.size()];
        for (int member = labels.length - 1; member >= 0; member--) {
            labels[member] = parameters.species().place(members.genome(member), representatives, threshold);
        }
        return Species.of(members, labels);
    }

    private void admit(List<Individual<NeatGenome>> children, boolean refreshing) {
        int count = children.size();
        List<Individual<NeatGenome>> group = new ArrayList<>(children.reversed());
        group.addAll(population());
        Population<NeatGenome> pool = context.score(group);
        if (!refreshing) {
            pool = pool.range(0, count).plus(species.population());
        }
        int[] labels = new int[pool.size()];
        System.arraycopy(species.labels(), 0, labels, count, labels.length - count);
        int[] sizes = Arrays.copyOf(Species.sizes(species.labels()), labels.length);
        double[] worth = Species.worth(pool);
        boolean[] gone = new boolean[labels.length];
        List<NeatGenome> representatives = representatives();
        for (int child = count - 1; child >= 0; child--) {
            labels[child] = parameters.species().place(pool.genome(child), representatives, threshold);
            sizes[labels[child]]++;
            int weakest = child;
            double least = Double.POSITIVE_INFINITY;
            for (int member = child; member < labels.length; member++) {
                if (!gone[member] && worth[member] / sizes[labels[member]] <= least) {
                    weakest = member;
                    least = worth[member] / sizes[labels[member]];
                }
            }
            gone[weakest] = true;
            sizes[labels[weakest]]--;
        }
        int[] survivors = IntStream.range(0, labels.length)
                .filter(member -> !gone[member])
                .toArray();
        species = Species.of(
                pool.pick(survivors),
                Arrays.stream(survivors).map(member -> labels[member]).toArray());
    }

    @Override
    public List<Individual<NeatGenome>> population() {
        return species.population().members();
    }

    @Override
    public Map<String, Double> measures() {
        return species.measures(breeder.nodes, threshold);
    }

    @Override
    public Record save() {
        return new State(species, threshold, born, outdated, breeder.innovations.save());
    }

    @Override
    public void restore(Saved saved) {
        State state = saved.as(State.class);
        species = state.species();
        threshold = state.threshold();
        born = state.born();
        outdated = state.outdated();
        breeder.innovations.restore(state.innovations());
    }
}
