package org.clew.plugins.mutation;

import org.clew.api.Rng;
import org.clew.api.genome.Model;
import org.clew.api.genome.Weights;
import org.clew.api.world.Policy;

/** Puts the same series of inputs, uniform in [0, 1), to one network after another. */
final class Probe {
    private static final int LANES = Policy.LANE_GROUP;

    private final Policy<Weights> policy;
    private final float[][] steps;
    private final int outputs;

    Probe(Model<Weights> model, int length, Rng random) {
        policy = model.policy(LANES);
        outputs = model.signals().outputs().size();
        steps = new float[length][model.signals().inputs().size() * LANES];
        for (float[] inputs : steps) {
            for (int i = 0; i < inputs.length; i += LANES) {
                inputs[i] = (float) random.nextDouble();
            }
        }
    }

    /** The outputs of every step in turn. */
    float[] answers(Weights genome) {
        float[] answers = new float[steps.length * outputs];
        float[] lanes = new float[outputs * LANES];
        policy.begin(0, genome, 0);
        for (int step = 0; step < steps.length; step++) {
            policy.act(steps[step], lanes, 1);
            for (int output = 0; output < outputs; output++) {
                answers[step * outputs + output] = lanes[output * LANES];
            }
        }
        return answers;
    }
}
