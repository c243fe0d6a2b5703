package org.clew.plugins.memetic;

import org.clew.api.About;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Context;
import org.clew.api.search.Search;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "backpropagation",
        summary =
                "Trains one network on lessons, with no evolution. Each evaluation follows one more course of epochs.",
        source = "Němeček 2021, figure 3.15")
public final class Backpropagation implements Plugin<Backpropagation.Parameters, Algorithm<Weights>> {
    public record Parameters(
            @Param(value = "Which rows it learns from: all, or each different row once.", defaultValue = "all")
            Rows.Use rows,

            @Inline Course course) {}

    @Override
    public Algorithm<Weights> create(Parameters parameters) {
        return new Product(parameters);
    }

    private record Product(Parameters parameters) implements Algorithm<Weights>, Learner {
        @Override
        public Search<Weights> start(Context<Weights> context) {
            return new Schooling(parameters, context);
        }
    }
}
