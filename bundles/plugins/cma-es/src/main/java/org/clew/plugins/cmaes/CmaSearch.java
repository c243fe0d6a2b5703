package org.clew.plugins.cmaes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.clew.api.Measured;
import org.clew.api.Rng;
import org.clew.api.Saved;
import org.clew.api.genome.Weights;
import org.clew.api.search.Batch;
import org.clew.api.search.Context;
import org.clew.api.search.Individual;
import org.clew.api.search.Population;
import org.clew.api.search.Search;
import org.clew.plugins.cmaes.Gaussian.Sample;
import org.jspecify.annotations.Nullable;

/** One run of CMA-ES, with the restarts of Auger and Hansen 2005. */
final class CmaSearch implements Search<Weights>, Measured {
    private final CmaEs.Parameters parameters;
    private final Context<Weights> context;
    private final Weights template;
    private Adaptation adaptation;
    private @Nullable Gaussian gaussian;
    private List<Sample> waiting = List.of();
    private List<Individual<Weights>> population = List.of();
    private Streak streak = Streak.NONE;
    private int restarts;

    /** For how many generations the best fitness has stood at one value. */
    record Streak(double fitness, int generations) {
        static final Streak NONE = new Streak(0, 0);

        Streak after(double best) {
            return new Streak(best, Double.compare(best, fitness) == 0 ? generations + 1 : 1);
        }
    }

    /** The distribution is null until a start has given one. */
    record State(
            @Nullable Gaussian gaussian,
            List<Sample> waiting,
            List<Individual<Weights>> population,
            Streak streak,
            int restarts) {}

    CmaSearch(CmaEs.Parameters parameters, Context<Weights> context) {
        this.parameters = parameters;
        this.context = context;
        this.template = context.model().random(Rng.of(0));
        this.adaptation = adaptationAfter(0);
    }

    private Adaptation adaptationAfter(int doublings) {
        int first = parameters.population().orElse(Adaptation.defaultPopulation(template.size()));
        return new Adaptation(
                template.size(), (int) Math.min(Math.scalb((double) first, doublings), CmaEs.MAX_POPULATION));
    }

    @Override
    public Batch<Weights> ask() {
        int samples = parameters.warmStart().samples();
        if (gaussian == null && samples > 0) {
            return Batch.of(parameters.initialization().initialize(samples, context), context);
        }
        Gaussian source = gaussian == null ? coldStart() : gaussian;
        gaussian = source;
        waiting = new ArrayList<>();
        List<Weights> genomes = new ArrayList<>();
        for (int i = 0; i < adaptation.population(); i++) {
            Sample sample = source.sample(context.random());
            waiting.add(sample);
            genomes.add(template.edit(values -> source.locate(sample, values)));
        }
        return Batch.of(genomes, context);
    }

    /** A ball of radius sigma is the warm start from a single genome. */
    private Gaussian coldStart() {
        return new WarmStart(1, 1, parameters.sigma())
                .fit(parameters.initialization().initialize(1, context));
    }

    @Override
    public void tell(List<Individual<Weights>> results) {
        Population<Weights> scored = context.score(results);
        if (gaussian == null) {
            Population<Weights> elite = scored.best(parameters.warmStart().eliteSize());
            gaussian = parameters.warmStart().fit(elite.genomes());
            population = elite.members();
            return;
        }
        int[] ranking = scored.ranking();
        gaussian = adaptation.adapt(
                gaussian, Arrays.stream(ranking).mapToObj(waiting::get).toList());
        population = scored.members();
        streak = streak.after(scored.fitness()[ranking[0]]);
        // On changing mazes the last population gives the champion, so a late restart would throw the run away.
        if (parameters.restarts() && !context.mazesChange() && hasStalled(gaussian)) {
            gaussian = null;
            streak = Streak.NONE;
            adaptation = adaptationAfter(++restarts);
        }
    }

    private boolean hasStalled(Gaussian current) {
        return streak.generations() > 10 + 30 * template.size() / adaptation.population()
                || current.sigma() == Gaussian.MIN_SIGMA
                || current.sigma() == Gaussian.MAX_SIGMA;
    }

    @Override
    public List<Individual<Weights>> population() {
        return population;
    }

    @Override
    public Map<String, Double> measures() {
        Map<String, Double> measures = new LinkedHashMap<>();
        measures.put("sigma", gaussian == null ? Double.NaN : gaussian.sigma());
        measures.put("restarts", (double) restarts);
        return measures;
    }

    @Override
    public Record save() {
        return new State(gaussian, waiting, population, streak, restarts);
    }

    @Override
    public void restore(Saved saved) {
        State state = saved.as(State.class);
        gaussian = state.gaussian();
        waiting = state.waiting();
        population = state.population();
        streak = state.streak();
        restarts = state.restarts();
        adaptation = adaptationAfter(restarts);
    }
}
