package org.clew.plugins.memetic;

import org.clew.api.Param;
import org.clew.api.genome.Weights;

/** Stochastic gradient descent. */
public record Descent(
        @Param(value = "The learning rate.", defaultValue = "0.1", min = 0, max = 100)
        double rate,

        @Param(value = "The rows whose mean gradient makes one step.", defaultValue = "32", min = 1)
        int batch) {

    /** Learns the given rows, in the given order. */
    Weights learn(Weights genome, Rows rows, int[] order) {
        Network network = new Network(genome);
        for (int from = 0, size; from < order.length; from += size) {
            size = Math.min(batch, order.length - from);
            for (int i = from; i < from + size; i++) {
                network.study(rows.inputs()[order[i]], rows.actions()[order[i]]);
            }
            network.step(rate / size);
        }
        return network.toGenome();
    }
}
