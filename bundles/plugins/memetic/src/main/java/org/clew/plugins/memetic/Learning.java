package org.clew.plugins.memetic;

import org.clew.api.About;
import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.search.Context;
import org.clew.api.search.Mutation;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "learning",
        summary = "Mutates a child and then trains it briefly by backpropagation. What it learns is inherited.",
        source = "Proposed in Němeček 2021, Further Improvements")
public final class Learning implements Plugin<Learning.Parameters, Mutation<Weights>> {
    public record Parameters(
            @Param("The mutation that comes first.") Mutation<Weights> after,
            @Param("Where the labelled rows come from.") Lessons lessons,

            @Param(
                    value = "The rows, drawn at random from all, that each child learns from.",
                    defaultValue = "32",
                    min = 1,
                    max = 10_000_000)
            int examples,

            @Inline Descent descent) {}

    @Override
    public Mutation<Weights> create(Parameters parameters) {
        return new Product(parameters);
    }

    private static final class Product implements Mutation<Weights>, Learner {
        private final Parameters parameters;
        private @Nullable Deck deck;

        /** The rows, and an index for each time that one was seen. */
        private record Deck(Rows rows, int[] cards) {}

        Product(Parameters parameters) {
            this.parameters = parameters;
        }

        @Override
        public Weights mutate(Weights parent, Context<Weights> context) {
            if (deck == null) {
                Rows rows = context.prepared(parameters.lessons()).training();
                deck = new Deck(rows, rows.epoch(Rows.Use.ALL));
            }
            int[] drawn = new int[parameters.examples()];
            for (int i = 0; i < drawn.length; i++) {
                drawn[i] = deck.cards()[context.random().nextInt(deck.cards().length)];
            }
            return parameters.descent().learn(parameters.after().mutate(parent, context), deck.rows(), drawn);
        }
    }
}
