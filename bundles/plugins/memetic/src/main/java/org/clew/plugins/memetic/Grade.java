package org.clew.plugins.memetic;

import org.clew.api.genome.Weights;

/**
 * How well a network knows some rows; NaN if there are none.
 *
 * @param loss the mean cross-entropy
 * @param accuracy the share of the rows in which it takes the best action
 */
record Grade(double loss, double accuracy) {
    static Grade of(Weights genome, Rows rows, Rows.Use use) {
        Network network = new Network(genome);
        double loss = 0;
        double right = 0;
        long total = 0;
        for (int row = 0; row < rows.actions().length; row++) {
            double[] chances = network.predict(rows.inputs()[row]);
            int chosen = 0;
            for (int action = 1; action < chances.length - 1; action++) {
                chosen = chances[action] > chances[chosen] ? action : chosen;
            }
            int weight = rows.weight(row, use);
            loss -= weight * StrictMath.log(chances[rows.actions()[row]]);
            right += chosen == rows.actions()[row] ? weight : 0;
            total += weight;
        }
        return new Grade(loss / total, right / total);
    }
}
