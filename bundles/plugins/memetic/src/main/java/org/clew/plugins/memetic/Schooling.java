package org.clew.plugins.memetic;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.clew.api.Measured;
import org.clew.api.Saved;
import org.clew.api.genome.Weights;
import org.clew.api.search.Batch;
import org.clew.api.search.Context;
import org.clew.api.search.Individual;
import org.clew.api.search.Search;

/** One run of {@link Backpropagation}. The training mazes only judge the network; it learns nothing from them. */
final class Schooling implements Search<Weights>, Measured {
    private final Backpropagation.Parameters parameters;
    private final Context<Weights> context;
    private State state = new State(List.of(), new Grade(Double.NaN, Double.NaN));

    record State(List<Individual<Weights>> population, Grade validation) {}

    Schooling(Backpropagation.Parameters parameters, Context<Weights> context) {
        this.parameters = parameters;
        this.context = context;
    }

    @Override
    public Batch<Weights> ask() {
        Weights genome = population().isEmpty()
                ? Network.untrained(context)
                : population().getFirst().genome();
        return Batch.of(
                List.of(parameters.course().train(genome, data(), parameters.rows(), context.random())), context);
    }

    @Override
    public void tell(List<Individual<Weights>> results) {
        state = new State(results, Grade.of(results.getFirst().genome(), data().validation(), parameters.rows()));
    }

    private Lessons.Data data() {
        return context.prepared(parameters.course().lessons());
    }

    @Override
    public List<Individual<Weights>> population() {
        return state.population();
    }

    @Override
    public Map<String, Double> measures() {
        return new TreeMap<>(Map.of(
                "validation-loss", state.validation().loss(),
                "validation-accuracy", state.validation().accuracy()));
    }

    @Override
    public Record save() {
        return state;
    }

    @Override
    public void restore(Saved saved) {
        state = saved.as(State.class);
    }
}
