package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.world.Baseline;
import org.clew.api.world.Brain;
import org.clew.api.world.Signals;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Baseline} passes. */
public abstract class BaselineContract extends Contract<Baseline> {
    /** For a plugin's test. */
    protected BaselineContract() {}

    /** The signals of a world that the baseline is made for. */
    protected abstract Signals signals();

    @Override
    protected final Object use(Baseline baseline, Rng random) {
        return answers(baseline.begin(signals(), random), Rng.of(1));
    }

    @Test
    final void beginsEachAttemptAfresh() {
        Baseline baseline = create();
        assertEquals(
                Snapshot.contents(use(baseline, Rng.of(1))),
                Snapshot.contents(use(baseline, Rng.of(1))),
                "A second attempt went another way: keep what changes in the brain");
    }

    @Test
    final void saysIfItActsAtRandom() {
        Baseline baseline = create();
        assertTrue(
                baseline.isRandom()
                        || Snapshot.contents(use(baseline, Rng.of(1)))
                                .equals(Snapshot.contents(use(baseline, Rng.of(2)))),
                "It draws random numbers: make isRandom return true");
    }

    private List<float[]> answers(Brain brain, Rng senses) {
        List<float[]> answers = new ArrayList<>();
        for (int step = 0; step < 50; step++) {
            float[] inputs = new float[signals().inputs().size()];
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = senses.nextInt(3) / 2f;
            }
            float[] outputs = new float[signals().outputs().size()];
            brain.act(inputs, outputs);
            assertTrue(
                    IntStream.range(0, outputs.length).allMatch(i -> Float.isFinite(outputs[i])),
                    "It answers " + Arrays.toString(inputs) + " with " + Arrays.toString(outputs));
            answers.add(outputs);
        }
        return answers;
    }
}
