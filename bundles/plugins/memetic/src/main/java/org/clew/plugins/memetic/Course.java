package org.clew.plugins.memetic;

import org.clew.api.Inline;
import org.clew.api.Param;
import org.clew.api.Rng;
import org.clew.api.genome.Weights;
import org.clew.api.search.Direction;

/** A network's whole training. */
public record Course(
        @Param("Where the labelled rows come from.") Lessons lessons,

        @Param(
                value = "The passes over the rows. The one with the least validation loss is kept.",
                defaultValue = "5",
                min = 1,
                max = 10_000)
        int epochs,

        @Inline Descent descent) {

    Weights train(Weights genome, Lessons.Data data, Rows.Use use, Rng random) {
        int[] order = data.training().epoch(use);
        Weights current = genome;
        Weights best = genome;
        double leastLoss = Double.NaN;
        for (int epoch = 0; epoch < epochs; epoch++) {
            random.shuffle(order);
            current = descent.learn(current, data.training(), order);
            double loss = Grade.of(current, data.validation(), use).loss();
            // With no validation rows every loss is NaN, and the last epoch is kept.
            if (!Direction.MINIMISE.prefers(leastLoss, loss)) {
                leastLoss = loss;
                best = current;
            }
        }
        return best;
    }
}
