package org.clew.api.world;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** The outcomes of one genome, maze by maze. */
public record Evaluation(List<Outcome> outcomes) {

    /** The number of mazes solved. */
    public int solved() {
        int solved = 0;
        for (Outcome outcome : outcomes) {
            solved += outcome.solved() ? 1 : 0;
        }
        return solved;
    }

    /** The steps of all attempts together. */
    public long steps() {
        long steps = 0;
        for (Outcome outcome : outcomes) {
            steps += outcome.steps();
        }
        return steps;
    }

    /** The mean of a figure over the mazes. */
    public double mean(ToDoubleFunction<Outcome> figure) {
        double sum = 0;
        for (Outcome outcome : outcomes) {
            sum += figure.applyAsDouble(outcome);
        }
        return sum / outcomes.size();
    }
}
