package org.clew.plugins.es;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.clew.api.Measured;
import org.clew.api.Saved;
import org.clew.api.genome.Weights;
import org.clew.api.search.Batch;
import org.clew.api.search.Context;
import org.clew.api.search.Individual;
import org.clew.api.search.Population;
import org.clew.api.search.Search;
import org.clew.api.world.Evaluation;

/** A batch holds the pairs of samples of each search in turn, and then their average networks, which are the population. */
final class EsSearch implements Search<Weights>, Measured {
    private final Es.Parameters parameters;
    private final Context<Weights> context;
    private final Space space;
    private List<Descent> searches = List.of();
    private double[][] directions = {};
    private List<Individual<Weights>> population = List.of();

    record State(List<Descent> searches, double[][] directions, List<Individual<Weights>> population) {}

    EsSearch(Es.Parameters parameters, Context<Weights> context) {
        this.parameters = parameters;
        this.context = context;
        space = new Space(parameters, context.model());
    }

    @Override
    public Batch<Weights> ask() {
        if (searches.isEmpty()) {
            searches = parameters.initialization().initialize(parameters.race().starts(), context).stream()
                    .map(network -> Descent.from(space.point(network)))
                    .toList();
        }
        directions = new double[searches.size() * parameters.pairs()][];
        List<Weights> genomes = new ArrayList<>();
        for (int pair = 0; pair < directions.length; pair++) {
            double[] centre = searches.get(pair / parameters.pairs()).centre();
            directions[pair] = space.direction(context.random());
            genomes.add(space.network(centre, directions[pair], parameters.sigma()));
            genomes.add(space.network(centre, directions[pair], -parameters.sigma()));
        }
        searches.forEach(search -> genomes.add(space.network(search.average())));
        return Batch.of(genomes, context);
    }

    @Override
    public void tell(List<Individual<Weights>> results) {
        population = List.copyOf(results.subList(2 * directions.length, results.size()));
        List<Descent> moved = IntStream.range(0, searches.size())
                .mapToObj(i -> move(i, results))
                .toList();
        searches = moved.size() <= parameters.race().finalists()
                ? moved
                : parameters.race().judge(moved, context.score(population));
    }

    private Descent move(int search, List<Individual<Weights>> results) {
        int firstPair = search * parameters.pairs();
        Population<Weights> samples =
                context.score(results.subList(2 * firstPair, 2 * (firstPair + parameters.pairs())));
        double[] gradient = gradient(firstPair, samples.places());
        Evaluation evaluation = samples.members().getFirst().evaluation();
        return searches.get(search)
                .step(gradient, evaluation.solved() == evaluation.outcomes().size(), parameters);
    }

    private double[] gradient(int firstPair, double[] places) {
        double[] gradient = new double[directions[0].length];
        for (int pair = 0; pair < parameters.pairs(); pair++) {
            double lead = places[2 * pair + 1] - places[2 * pair];
            double[] direction = directions[firstPair + pair];
            for (int i = 0; i < gradient.length; i++) {
                gradient[i] += lead * direction[i];
            }
        }
        return gradient;
    }

    @Override
    public List<Individual<Weights>> population() {
        return population;
    }

    @Override
    public int finalists() {
        return Math.min(population.size(), parameters.race().finalists());
    }

    @Override
    public Map<String, Double> measures() {
        return Map.of("searches", (double) searches.size());
    }

    @Override
    public Record save() {
        return new State(searches, directions, population);
    }

    @Override
    public void restore(Saved saved) {
        State state = saved.as(State.class);
        searches = state.searches();
        directions = state.directions();
        population = state.population();
    }
}
