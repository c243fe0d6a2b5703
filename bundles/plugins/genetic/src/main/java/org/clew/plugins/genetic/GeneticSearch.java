package org.clew.plugins.genetic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.clew.api.Measured;
import org.clew.api.Saved;
import org.clew.api.genome.Genome;
import org.clew.api.search.Batch;
import org.clew.api.search.Context;
import org.clew.api.search.Crossover;
import org.clew.api.search.Direction;
import org.clew.api.search.Individual;
import org.clew.api.search.Population;
import org.clew.api.search.Search;

/** One run of the genetic algorithm. */
final class GeneticSearch implements Search<Genome>, Measured {
    private final Genetic.Parameters parameters;
    private final Context<Genome> context;
    private Population<Genome> parents = new Population<>(List.of(), new double[0], Direction.MINIMISE);
    private Pedigree pedigree = Pedigree.blank(0);
    private Success success = new Success(pedigree, parents, parents, parents);

    record State(Population<Genome> parents, Pedigree pedigree) {}

    GeneticSearch(Genetic.Parameters parameters, Context<Genome> context) {
        this.parameters = parameters;
        this.context = context;
    }

    @Override
    public Batch<Genome> ask() {
        if (parents.size() == 0) {
            return Batch.of(parameters.initialization().initialize(parameters.population(), context), context);
        }
        List<Genome> genomes = breed();
        if (context.mazesChange()) {
            genomes.addAll(parents.genomes());
        }
        return Batch.of(genomes, context);
    }

    private List<Genome> breed() {
        int size = parents.size();
        int[] chosen = parameters.selection().select(parents, size, context);
        context.random().shuffle(chosen);
        pedigree = Pedigree.blank(size);
        List<Genome> children = new ArrayList<>(2 * size);
        for (int child = 0; child < size; child += 2) {
            if (child + 1 < size) {
                mate(chosen[child], chosen[child + 1], children);
            } else {
                bear(parents.genome(chosen[child]), chosen[child], children);
            }
        }
        return children;
    }

    private void mate(int one, int other, List<Genome> children) {
        boolean swapped = parents.isFitter(other, one);
        int first = swapped ? other : one;
        int second = swapped ? one : other;
        var pair = new Crossover.Children<>(parents.genome(first), parents.genome(second));
        if (context.random().chance(parameters.crossover().probability())) {
            pair = parameters.crossover().operator().cross(pair.first(), pair.second(), context);
            pedigree.crossed()[children.size()] = true;
            pedigree.crossed()[children.size() + 1] = true;
        }
        bear(pair.first(), first, children);
        bear(pair.second(), second, children);
    }

    private void bear(Genome genome, int parent, List<Genome> children) {
        boolean mutated = context.random().chance(parameters.mutation().probability());
        pedigree.parent()[children.size()] = parent;
        pedigree.mutated()[children.size()] = mutated;
        children.add(mutated ? parameters.mutation().operator().mutate(genome, context) : genome);
    }

    @Override
    public void tell(List<Individual<Genome>> results) {
        int size = parents.size();
        if (size == 0) {
            parents = context.score(results);
            return;
        }
        List<Individual<Genome>> group = new ArrayList<>(2 * size);
        group.addAll(results);
        if (!context.mazesChange()) {
            group.addAll(parents.members());
        }
        // One group, since an objective such as novelty scores each member against the others.
        Population<Genome> pool = context.score(group);
        Population<Genome> offspring = pool.range(0, size);
        Population<Genome> elders = pool.range(size, 2 * size);
        parents = parameters.replacement().replace(elders, offspring, context);
        success = new Success(pedigree, elders, offspring, parents);
    }

    @Override
    public List<Individual<Genome>> population() {
        return parents.members();
    }

    @Override
    public Map<String, Double> measures() {
        return success.measures();
    }

    @Override
    public Record save() {
        return new State(parents, pedigree);
    }

    @Override
    public void restore(Saved saved) {
        State state = saved.as(State.class);
        parents = state.parents();
        pedigree = state.pedigree();
    }
}
