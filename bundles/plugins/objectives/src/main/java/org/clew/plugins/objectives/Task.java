package org.clew.plugins.objectives;

import java.util.function.ToDoubleFunction;
import org.clew.api.search.Direction;
import org.clew.api.search.Objective;
import org.clew.api.world.Evaluation;

/** An objective whose fitness is its score. */
record Task(Direction direction, ToDoubleFunction<Evaluation> measure) implements Objective {
    @Override
    public double score(Evaluation evaluation) {
        return measure.applyAsDouble(evaluation);
    }
}
