package org.clew.plugins.memetic;

import org.clew.api.genome.Layout;

/** An activation in double precision, with its derivative. */
record Curve(Layout.Activation activation) {
    double apply(double sum) {
        return switch (activation) {
            case RELU -> Math.max(0, sum);
            case TANH -> StrictMath.tanh(sum);
            case SIGMOID -> 1 / (1 + StrictMath.exp(-sum));
            case LINEAR -> sum;
        };
    }

    /** The derivative at the sum that gave this value. */
    double slope(double value) {
        return switch (activation) {
            case RELU -> value > 0 ? 1 : 0;
            case TANH -> 1 - value * value;
            case SIGMOID -> value * (1 - value);
            case LINEAR -> 1;
        };
    }
}
