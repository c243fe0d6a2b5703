package org.clew.plugins.neat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Graph;
import org.clew.api.world.Policy;
import org.clew.testkit.ArchitectureContract;
import org.clew.testkit.Snapshot;
import org.junit.jupiter.api.Test;

class NetworkTest extends ArchitectureContract<NeatGenome> {
    private static final int LANES = 32;

    @Override
    protected Architecture<NeatGenome> create() {
        return new NeatArchitecture().create(new NeatArchitecture.Parameters(NeatArchitecture.Start.AUTO));
    }

    @Test
    void mixedTopologiesAnswerAsThePlainNetworkDoesAndAsTheyDoAlone() {
        List<NeatGenome> genomes = Fixtures.lineage(200, 1);
        Rng random = Rng.of(2);
        Policy<NeatGenome> policy = Fixtures.MODEL.policy(LANES);
        List<Twin> twins = new ArrayList<>();
        float[] inputs = new float[3 * LANES];
        float[] outputs = new float[2 * LANES];
        for (int step = 0; step < 150; step++) {
            while (twins.size() < LANES) {
                twins.add(new Twin(random.pick(genomes)));
                policy.begin(twins.size() - 1, twins.getLast().genome, 0);
            }
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = (float) random.nextDouble();
            }
            policy.act(inputs, outputs, LANES);
            for (int lane = 0; lane < LANES; lane++) {
                float[] sensed = {inputs[lane], inputs[LANES + lane], inputs[2 * LANES + lane]};
                twins.get(lane).check(sensed, outputs[lane], outputs[LANES + lane]);
            }
            int ending = random.nextInt(LANES - 1);
            policy.move(LANES - 1, ending);
            twins.set(ending, twins.removeLast());
        }
    }

    /** The same genome in a policy of its own, checked step by step against a network of maps. */
    private static final class Twin {
        final NeatGenome genome;
        private final Policy<NeatGenome> alone = Fixtures.MODEL.policy(16);

        Twin(NeatGenome genome) {
            this.genome = genome;
            alone.begin(0, genome, 0);
        }

        void check(float[] sensed, float... answers) {
            int[] ids = genome.nodeIds(Fixtures.NODES);
            float[] memory = alone.memory(0).orElseThrow();
            Map<Integer, Float> values = new HashMap<>(Map.of(0, 1f, 1, sensed[0], 2, sensed[1], 3, sensed[2]));
            IntStream.range(0, memory.length).forEach(i -> values.put(ids[4 + i], memory[i]));
            Map<Integer, Double> sums = new HashMap<>();
            Stream.of(genome.links)
                    .filter(Link::enabled)
                    .forEach(link ->
                            sums.merge(link.to(), (double) link.weight() * values.get(link.from()), Double::sum));
            float[] inputs = new float[3 * 16];
            float[] outputs = new float[2 * 16];
            IntStream.range(0, 3).forEach(i -> inputs[16 * i] = sensed[i]);
            alone.act(inputs, outputs, 1);
            assertThat(answers).containsExactly(outputs[0], outputs[16]);
            float[] expected = new float[memory.length];
            for (int i = 0; i < expected.length; i++) {
                expected[i] = (float) (1 / (1 + StrictMath.exp(-4.924273 * sums.getOrDefault(ids[4 + i], 0.0))));
            }
            assertThat(alone.memory(0).orElseThrow()).containsExactly(expected, within(1e-5f));
            assertThat(answers).containsExactly(Arrays.copyOf(expected, 2), within(1e-5f));
        }
    }

    @Test
    void aNodeWithoutInputsDoesNotBlockTheOutputs() {
        NeatGenome genome = Fixtures.genome(new Link(0, 9, 4, 2, true), new Link(1, 1, 9, 5, false));
        Graph graph = Fixtures.MODEL.graph(genome, List.of(new float[3], new float[3]));
        assertThat(graph.nodes().get(4).activation()).isCloseTo(0.99278f, within(1e-4f));
        assertThat(graph.nodes().get(5).activation()).isEqualTo(0.5f);
    }

    @Test
    void drawsHiddenNodesInTheOrderOfFlow() {
        NeatGenome genome = Fixtures.genome(
                new Link(0, 1, 8, 1, true),
                new Link(1, 8, 7, 1, true),
                new Link(2, 7, 4, 1, true),
                new Link(3, 7, 7, 1, true),
                new Link(4, 4, 8, 1, true),
                new Link(5, 2, 5, 1, false));
        Graph graph = Fixtures.MODEL.graph(genome, List.of());
        assertThat(graph.nodes())
                .extracting(Graph.Node::label)
                .containsExactly("bias", "a", "b", "c", "x", "y", "7", "8");
        assertThat(graph.nodes()).extracting(Graph.Node::column).containsExactly(0, 0, 0, 0, 3, 3, 2, 1);
        assertThat(graph.edges()).hasSize(5).contains(new Graph.Edge(7, 6, 1, ""));
    }

    @Test
    void refusesLinksThatCannotBe() {
        for (var link : List.of(stored(4, 3, 1), stored(-1, 4, 1), stored(0, 4, Float.NaN), stored(0, 4, 1e30f))) {
            assertThatThrownBy(() -> Fixtures.MODEL.load(Snapshot.of(new NeatModel.Stored(List.of(link)))))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("links[0]");
        }
    }

    @Test
    void addsUpLinksThatAFileGivesTwice() {
        var twice = new NeatModel.Stored(List.of(stored(0, 4, 0.25f), stored(0, 4, -1)));
        assertThat(Fixtures.MODEL
                        .graph(Fixtures.MODEL.load(Snapshot.of(twice)), List.of())
                        .edges())
                .containsExactly(new Graph.Edge(0, 4, -0.75f, ""));
    }

    private static NeatModel.StoredLink stored(int from, int to, float weight) {
        return new NeatModel.StoredLink(from, to, weight, null, null);
    }
}
