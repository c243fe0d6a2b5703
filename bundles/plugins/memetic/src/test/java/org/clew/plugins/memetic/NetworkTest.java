package org.clew.plugins.memetic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.clew.api.Rng;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.testkit.TestModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NetworkTest {
    private static final float[] INPUTS = {0.3f, -0.8f, 0.5f};

    /** The cross-entropy by a forward pass that shares no code with the one under test. */
    private static double loss(TestModel model, Weights genome, int action) {
        float[] sums = new float[3];
        model.brain(genome).act(INPUTS, sums);
        return Math.log(Math.exp(sums[0]) + Math.exp(sums[1]) + Math.exp(sums[2])) - sums[action];
    }

    @ParameterizedTest
    @EnumSource
    void theGradientMatchesFiniteDifferences(Layout.Activation activation) {
        TestModel model = new TestModel(new Layout(List.of(
                new Layout.Layer(3, 5, false, activation),
                new Layout.Layer(5, 4, false, activation),
                new Layout.Layer(4, 3, false, Layout.Activation.LINEAR))));
        for (int action = 0; action < 3; action++) {
            Weights genome = model.random(Rng.of(action));
            Rows row = new Rows(new float[][] {INPUTS}, new int[] {action}, new int[] {1});
            Weights stepped = new Descent(1, 2).learn(genome, row, new int[2]);
            assertThat(Grade.of(genome, row, Rows.Use.ALL).loss()).isCloseTo(loss(model, genome, action), within(1e-5));
            for (int i = 0; i < genome.size(); i++) {
                double slope =
                        (loss(model, moved(genome, i, 1e-3f), action) - loss(model, moved(genome, i, -1e-3f), action))
                                / 2e-3;
                assertThat((double) genome.get(i) - stepped.get(i)).isCloseTo(slope, within(3e-3));
            }
        }
    }

    private static Weights moved(Weights genome, int index, float change) {
        return genome.edit(values -> values[index] += change);
    }

    @Test
    void learningThatDivergesLeavesTheGenomeAsItWas() {
        Weights genome = new TestModel().random(Rng.of(1));
        float[] huge = new float[9];
        Arrays.fill(huge, 1e38f);
        Rows rows = new Rows(new float[][] {huge, huge}, new int[] {0, 1}, new int[] {1, 1});
        assertThat(new Descent(100, 1).learn(genome, rows, new int[] {0, 1})).isEqualTo(genome);
    }
}
