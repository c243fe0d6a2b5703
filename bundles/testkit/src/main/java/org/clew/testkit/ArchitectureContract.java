package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Architecture} passes. */
public abstract class ArchitectureContract<G extends Genome> extends Contract<Architecture<G>> {
    private static final int LANES = 2 * Policy.LANE_GROUP;
    private static final int STEPS = 6;

    /** For a plugin's test. */
    protected ArchitectureContract() {}

    /** The signals to size it for: by default, one world of actions and one of amounts. */
    protected List<Signals> signals() {
        return List.of(new Signals(names(9), names(3), true), new Signals(names(10), names(2), false));
    }

    @Override
    protected final Object use(Architecture<G> architecture, Rng random) {
        Model<G> model = architecture.model(signals().getFirst());
        G genome = model.random(random);
        return List.of(model.store(genome), alone(model, genome, 0));
    }

    @Test
    final void genomesSurviveBeingStored() {
        for (Signals signals : signals()) {
            Model<G> model = create().model(signals);
            G genome = model.random(Rng.of(1));
            G loaded = model.load(Snapshot.of(model.store(genome)));
            assertEquals(genome, loaded, "A genome changed by being stored: does it have equals?");
            assertArrayEquals(alone(model, genome, 0), alone(model, loaded, 0), "A stored genome answers otherwise");
        }
    }

    @Test
    final void equalGenomesAreAtNoDistance() {
        Model<G> model = create().model(signals().getFirst());
        G genome = model.random(Rng.of(1));
        float[] distances = model.distances(List.of(genome, genome, model.random(Rng.of(2))))
                .after(0);
        assertEquals(0, distances[1], "The distance of a genome from itself");
        assertTrue(distances[2] >= 0, "Two genomes are at a distance of " + distances[2]);
    }

    @Test
    final void lanesKeepTheirAttemptsApart() {
        for (Signals signals : signals()) {
            Model<G> model = create().model(signals);
            Rng random = Rng.of(2);
            List<G> genomes =
                    Stream.generate(() -> model.random(random)).limit(LANES).toList();
            Policy<G> policy = model.policy(LANES);
            // The second round shows whether an attempt begins with an empty memory.
            for (int round = 0; round < 2; round++) {
                int[] attempts = IntStream.range(0, LANES).toArray();
                Arrays.stream(attempts).forEach(lane -> policy.begin(lane, genomes.get(lane), 0));
                act(signals, policy, attempts, 0, STEPS / 2);
                policy.move(LANES - 1, 1);
                attempts[1] = LANES - 1;
                float[][] answers = act(signals, policy, Arrays.copyOf(attempts, LANES - 1), STEPS / 2, STEPS);
                for (int lane = 0; lane < answers.length; lane++) {
                    assertArrayEquals(
                            alone(model, genomes.get(attempts[lane]), attempts[lane]),
                            answers[lane],
                            "Lane " + lane + " answers otherwise than its genome does alone");
                }
            }
        }
    }

    private float[] alone(Model<G> model, G genome, int attempt) {
        Policy<G> policy = model.policy(LANES);
        policy.begin(0, genome, 0);
        return act(model.signals(), policy, new int[] {attempt}, 0, STEPS)[0];
    }

    /** Feeds each lane its attempt's inputs for some steps, and gives the lanes' last answers. */
    private float[][] act(Signals signals, Policy<G> policy, int[] attempts, int fromStep, int toStep) {
        float[] inputs = new float[signals.inputs().size() * LANES];
        float[] outputs = new float[signals.outputs().size() * LANES];
        for (int step = fromStep; step < toStep; step++) {
            for (int lane = 0; lane < attempts.length; lane++) {
                Rng senses = Rng.of((long) STEPS * attempts[lane] + step);
                for (int i = lane; i < inputs.length; i += LANES) {
                    inputs[i] = (float) senses.nextDouble();
                }
            }
            policy.act(inputs, outputs, attempts.length);
        }
        float[][] answers = new float[attempts.length][signals.outputs().size()];
        for (int lane = 0; lane < answers.length; lane++) {
            for (int i = 0; i < answers[lane].length; i++) {
                float output = outputs[i * LANES + lane];
                assertTrue(
                        signals.discrete() ? !Float.isNaN(output) : output >= 0 && output <= 1,
                        "An output is " + output + ": actions need a number, and amounts one from 0 to 1");
                answers[lane][i] = output;
            }
        }
        return answers;
    }

    private static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(i -> "signal-" + i).toList();
    }
}
