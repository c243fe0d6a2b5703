package org.clew.plugins.memetic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.search.Context;
import org.clew.api.search.Initialization;
import org.clew.api.search.Preparation;
import org.clew.api.search.Stage;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "pretrained",
        summary =
                "Begins with networks trained by backpropagation. They are trained once and shared by all repetitions.",
        source = "Němeček 2021, sections 2.5 and 3.7")
public final class Pretrained implements Plugin<Pretrained.Parameters, Initialization<Weights>> {
    public record Parameters(
            @Param(
                    value = "The number of networks. A larger population holds copies of them.",
                    defaultValue = "30",
                    min = 1,
                    max = 10_000)
            int networks,

            @Param(
                    value = "Which rows the networks learn from, taken in turn: all, or each different row once.",
                    defaultValue = "[all, unique]")
            List<Rows.Use> rows,

            @Inline Course course) {}

    record Networks(List<Weights> genomes) {}

    @Override
    public Initialization<Weights> create(Parameters parameters) {
        if (parameters.rows().isEmpty()) {
            throw new BadInputException("'rows' is empty: list all, unique or both");
        }
        return new Product(parameters);
    }

    private record Product(Parameters parameters)
            implements Initialization<Weights>, Preparation<Weights, Networks>, Learner {
        @Override
        public List<Weights> initialize(int count, Context<Weights> context) {
            List<Weights> trained = context.prepared(this).genomes();
            // In each repetition's own order, so that a smaller population does not always get the same networks.
            int[] order = context.random().permutation(trained.size());
            return IntStream.range(0, count)
                    .mapToObj(i -> trained.get(order[i % order.length]))
                    .toList();
        }

        @Override
        public Class<Networks> resultType() {
            return Networks.class;
        }

        @Override
        public Networks prepare(Stage<Weights> stage) {
            Lessons.Data data = stage.prepared(parameters.course().lessons());
            List<Weights> genomes = new ArrayList<>();
            for (int i = 0; i < parameters.networks(); i++) {
                Rows.Use use = parameters.rows().get(i % parameters.rows().size());
                genomes.add(parameters.course().train(Network.untrained(stage), data, use, stage.random()));
            }
            return new Networks(genomes);
        }
    }
}
