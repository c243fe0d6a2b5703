package org.clew.plugins.elites;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.clew.api.Measured;
import org.clew.api.Saved;
import org.clew.api.genome.Genome;
import org.clew.api.search.Batch;
import org.clew.api.search.Context;
import org.clew.api.search.FitnessMap;
import org.clew.api.search.Individual;
import org.clew.api.search.Mapped;
import org.clew.api.search.Population;
import org.clew.api.search.Search;

/** One run of MAP-Elites. */
final class EliteSearch implements Search<Genome>, Measured, Mapped {
    private final MapElites.Parameters parameters;
    private final Context<Genome> context;
    private Elites elites;

    EliteSearch(MapElites.Parameters parameters, Context<Genome> context) {
        this.parameters = parameters;
        this.context = context;
        elites = Elites.none(parameters);
    }

    /** On other mazes an elite has another fitness and perhaps another cell, so it is simulated again. */
    @Override
    public Batch<Genome> ask() {
        if (population().isEmpty()) {
            return Batch.of(parameters.initialization().initialize(parameters.population(), context), context);
        }
        List<Genome> genomes =
                new ArrayList<>(context.mazesChange() ? elites.members().genomes() : List.of());
        for (int child = 0; child < parameters.population(); child++) {
            genomes.add(parameters.mutation().mutate(parent(), context));
        }
        return Batch.of(genomes, context);
    }

    private Genome parent() {
        Population<Genome> members = elites.members();
        int one = context.random().nextInt(members.size());
        if (parameters.crossover().isEmpty()) {
            return members.genome(one);
        }
        int other = context.random().nextInt(members.size());
        int fitter = members.isFitter(other, one) ? other : one;
        return parameters
                .crossover()
                .get()
                .cross(members.genome(fitter), members.genome(one + other - fitter), context)
                .first();
    }

    /** Elites and children are scored as one group, since an objective such as novelty sets each against the others. */
    @Override
    public void tell(List<Individual<Genome>> results) {
        List<Individual<Genome>> pool = new ArrayList<>(context.mazesChange() ? List.of() : population());
        pool.addAll(results);
        elites = elites.next(context.score(pool), parameters);
    }

    @Override
    public List<Individual<Genome>> population() {
        return elites.members().members();
    }

    @Override
    public Map<String, Double> measures() {
        return elites.measures();
    }

    @Override
    public FitnessMap map() {
        return elites.map();
    }

    @Override
    public Record save() {
        return elites;
    }

    @Override
    public void restore(Saved saved) {
        elites = saved.as(Elites.class);
    }
}
