package org.clew.plugins.neat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.clew.api.Measured;
import org.clew.api.Saved;
import org.clew.api.search.Batch;
import org.clew.api.search.Context;
import org.clew.api.search.Individual;
import org.clew.api.search.Population;
import org.clew.api.search.Search;

/** One run of generational NEAT. */
final class GenerationalSearch implements Search<NeatGenome>, Measured {
    /** A species with more children than this keeps its best member unchanged. */
    private static final int ELITE_ABOVE = 5;

    private final Neat.Parameters parameters;
    private final Context<NeatGenome> context;
    private final Breeder breeder;
    private Species species = Species.none();
    private List<Progress> progress = List.of();
    private double threshold;

    /** A species' best fitness so far, and the generations since it was reached. */
    record Progress(double best, int idle) {}

    record State(Species species, List<Progress> progress, double threshold, Innovations.State innovations) {}

    GenerationalSearch(Neat.Parameters parameters, Context<NeatGenome> context) {
        this.parameters = parameters;
        this.context = context;
        breeder = new Breeder(parameters.mating(), parameters.mutation(), context);
        threshold = parameters.species().threshold();
    }

    @Override
    public Batch<NeatGenome> ask() {
        Population<NeatGenome> parents = species.population();
        if (parents.size() == 0) {
            return Batch.of(breeder.founders(parameters.population()), context);
        }
        int[][] ranked = species.ranked();
        int leading = species.labels()[parents.ranking()[0]];
        int[] broods = apportion(leading);
        List<NeatGenome> children = new ArrayList<>();
        for (int label = 0; label < broods.length; label++) {
            for (int child = 0; child < broods[label]; child++) {
                boolean elite = child == 0 && (label == leading || broods[label] > ELITE_ABOVE);
                children.add(elite ? parents.genome(ranked[label][0]) : breeder.child(parents, ranked, label));
            }
        }
        return Batch.of(children, context);
    }

    /** The children of each species. Rounding a running total keeps their sum exact; the leading species gets one more. */
    private int[] apportion(int leading) {
        double[] shares = species.shares();
        double total = 0;
        for (int label = 0; label < shares.length; label++) {
            total += label == leading || progress.get(label).idle() < parameters.stagnation() ? shares[label] : 0;
            shares[label] = total;
        }
        int[] broods = new int[shares.length];
        int given = 0;
        for (int label = 0; label < shares.length; label++) {
            broods[label] = (int) Math.round(shares[label] / total * (parameters.population() - 1)) - given;
            given += broods[label];
        }
        broods[leading] += parameters.population() - given;
        return broods;
    }

    @Override
    public void tell(List<Individual<NeatGenome>> results) {
        List<NeatGenome> representatives = new ArrayList<>();
        for (int[] members : species.ranked()) {
            representatives.add(species.population().genome(members[0]));
        }
        Population<NeatGenome> population = context.score(results);
        int[] labels = new int[population.size()];
        Arrays.setAll(
                labels, member -> parameters.species().place(population.genome(member), representatives, threshold));
        species = Species.of(population, labels);
        List<Progress> updated = new ArrayList<>();
        for (int[] members : species.ranked()) {
            double best = population.fitness()[members[0]];
            int label = labels[members[0]];
            Progress old = label < progress.size() ? progress.get(label) : null;
            boolean improved = old == null || population.direction().prefers(best, old.best());
            updated.add(old == null || improved ? new Progress(best, 0) : new Progress(old.best(), old.idle() + 1));
        }
        progress = updated;
        threshold = parameters.species().adapt(threshold, updated.size());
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
        return new State(species, progress, threshold, breeder.innovations.save());
    }

    @Override
    public void restore(Saved saved) {
        State state = saved.as(State.class);
        species = state.species();
        progress = state.progress();
        threshold = state.threshold();
        breeder.innovations.restore(state.innovations());
    }
}
