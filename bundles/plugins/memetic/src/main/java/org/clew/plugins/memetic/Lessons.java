package org.clew.plugins.memetic;

import org.clew.api.Kind;
import org.clew.api.genome.Weights;
import org.clew.api.search.Preparation;

/** Where the labelled observations come from that networks learn on. */
@Kind("lessons")
public interface Lessons extends Preparation<Weights, Lessons.Data> {
    /** Rows to learn from, and rows of other mazes to check the learning on. */
    record Data(Rows training, Rows validation) {}

    @Override
    default Class<Data> resultType() {
        return Data.class;
    }
}
