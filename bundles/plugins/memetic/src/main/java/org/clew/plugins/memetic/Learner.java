package org.clew.plugins.memetic;

import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.search.Constrained;

/** A product that trains networks by backpropagation. */
interface Learner extends Constrained<Weights> {
    @Override
    default void check(Model<Weights> model) {
        if (model.random(Rng.of(0)).layout().layers().stream().anyMatch(Layout.Layer::recurrent)) {
            throw new BadInputException("backpropagation needs a network without memory: use feed-forward");
        }
        if (!model.signals().discrete()) {
            throw new BadInputException("backpropagation needs a world whose outputs are actions: use grid");
        }
    }
}
