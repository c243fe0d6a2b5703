package org.clew.plugins.trees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Graph;
import org.clew.api.genome.Model;
import org.clew.api.search.Crossover;
import org.clew.api.search.Mutation;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;
import org.clew.testkit.ArchitectureContract;
import org.clew.testkit.CrossoverContract;
import org.clew.testkit.MutationContract;
import org.clew.testkit.Snapshot;
import org.clew.testkit.TestContext;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreesTest {
    private static final Signals SIGNALS = new Signals(List.of("a", "b", "c"), List.of("stay", "go"), true);
    private static final DecisionTree.Parameters LIMITS = new DecisionTree.Parameters(5, 3, 0, 1);
    private static final Model<Tree> MODEL = new DecisionTree().create(LIMITS).model(SIGNALS);
    private static final StoredNode STAY = new StoredNode(null, null, null, null, Optional.of(List.of(1f, 0f)));
    private static final StoredNode GO = new StoredNode(null, null, null, null, Optional.of(List.of(0f, 1f)));

    private static StoredNode split(int input, float threshold, StoredNode low, StoredNode high) {
        return new StoredNode(input, threshold, low, high, Optional.empty());
    }

    private static Tree load(StoredNode root) {
        return MODEL.load(Snapshot.of(root));
    }

    @Nested
    class Deciding extends ArchitectureContract<Tree> {
        @Override
        protected Architecture<Tree> create() {
            return new DecisionTree().create(LIMITS);
        }

        /** Inputs and thresholds come from a few values, so that tests repeat and inputs lie right on them. */
        @Test
        void decidesAsAWalkThroughTheWholeTreeDoes() {
            Rng random = Rng.of(1);
            int lanes = Policy.LANE_GROUP;
            Policy<Tree> policy = MODEL.policy(lanes);
            float[] inputs = new float[3 * lanes];
            float[] outputs = new float[2 * lanes];
            for (int trial = 0; trial < 2000; trial++) {
                Node node = coarse(5, random);
                policy.begin(0, new Tree(MODEL.random(random).grower(), node), 0);
                for (int input = 0; input < 3; input++) {
                    inputs[input * lanes] = random.nextInt(4);
                }
                policy.act(inputs, outputs, 1);
                while (node instanceof Node.Split split) {
                    node = inputs[split.input() * lanes] > split.threshold() ? split.high() : split.low();
                }
                assertThat(new Node.Leaf(List.of(outputs[0], outputs[lanes]))).isEqualTo(node);
            }
        }

        private static Node coarse(int depth, Rng random) {
            return depth == 0
                    ? new Node.Leaf(random.chance(0.5) ? List.of(1f, 0f) : List.of(0f, 1f))
                    : new Node.Split(
                            random.nextInt(3), random.nextInt(3), coarse(depth - 1, random), coarse(depth - 1, random));
        }
    }

    @Nested
    class Mutating extends MutationContract<Tree> {
        @Override
        protected Model<Tree> model() {
            return MODEL;
        }

        @Override
        protected Mutation<Tree> create() {
            return new TreeMutation().create(new TreeMutation.Parameters(0.5, 0.1));
        }

        @Test
        void growsUpToTheLimitAndNoFurther() {
            TestContext<Tree> context = context(Rng.of(1));
            Tree largest = MODEL.random(context.random());
            for (int round = 0; round < 3000; round++) {
                Tree child = create().mutate(largest, context);
                largest = child.root().size() > largest.root().size() ? child : largest;
            }
            assertThat(largest.root().depth()).isEqualTo(5);
            assertThat(largest.root().size()).isEqualTo(63);
        }
    }

    @Nested
    class Crossing extends CrossoverContract<Tree> {
        @Override
        protected Model<Tree> model() {
            return MODEL;
        }

        @Override
        protected Crossover<Tree> create() {
            return new SubtreeCrossover().create(new Plugin.None());
        }

        @Test
        void exchangesAnyPairOfSubtrees() {
            TestContext<Tree> context = context(Rng.of(1));
            Tree first = load(split(0, 0.5f, STAY, STAY));
            var children = Stream.generate(() -> create().cross(first, load(GO), context))
                    .limit(50);
            assertThat(children)
                    .containsOnly(
                            new Crossover.Children<>(load(GO), first),
                            new Crossover.Children<>(load(split(0, 0.5f, GO, STAY)), load(STAY)),
                            new Crossover.Children<>(load(split(0, 0.5f, STAY, GO)), load(STAY)));
        }
    }

    /** The deeper trees have more leaves than a sieve has bits. */
    @ParameterizedTest
    @CsvSource({"true, 4", "false, 4", "true, 14", "false, 14"})
    void thePolicyAgreesWithAPlainWalkInEveryLane(boolean discrete, int depth) {
        int lanes = 3 * Policy.LANE_GROUP;
        Model<Tree> model = new DecisionTree()
                .create(new DecisionTree.Parameters(depth, depth, 0, 1))
                .model(new Signals(List.of("a", "b", "c", "d", "e", "f", "g", "h"), SIGNALS.outputs(), discrete));
        Rng random = Rng.of(1);
        Policy<Tree> policy = model.policy(lanes);
        for (int round = 0; round < 40; round++) {
            List<Tree> trees =
                    Stream.generate(() -> model.random(random)).limit(lanes - 1).toList();
            for (int lane = 0; lane < lanes - 1; lane++) {
                policy.begin(lanes - 1, trees.get(lane), 0);
                policy.move(lanes - 1, lane);
            }
            assertThat(trees.stream().anyMatch(tree -> tree.sieve().subtrees() != 0))
                    .isEqualTo(depth > 4);
            float[] inputs = new float[8 * lanes];
            IntStream.range(0, inputs.length).forEach(i -> inputs[i] = (float) random.nextDouble());
            float[] outputs = new float[2 * lanes];
            policy.act(inputs, outputs, lanes - 1);
            for (int lane = 0; lane < lanes - 1; lane++) {
                Node node = trees.get(lane).root();
                while (node instanceof Node.Split split) {
                    node = inputs[split.input() * lanes + lane] > split.threshold() ? split.high() : split.low();
                }
                assertThat(new Node.Leaf(List.of(outputs[lane], outputs[lanes + lane])))
                        .isEqualTo(node);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0f, -0f})
    void anInputOnTheThresholdGoesLow(float threshold) {
        float[] outputs = new float[2 * 16];
        Policy<Tree> policy = MODEL.policy(16);
        policy.begin(0, load(split(0, threshold, STAY, GO)), 0);
        policy.act(new float[3 * 16], outputs, 1);
        assertThat(List.of(outputs[0], outputs[16])).containsExactly(1f, 0f);
    }

    @Test
    void distanceCountsThresholdsActionsAndPartedSubtrees() {
        List<Tree> trees = Stream.of(
                        split(0, 0.5f, STAY, GO),
                        split(0, 0.5f, STAY, GO),
                        split(0, 0.75f, GO, GO),
                        split(1, 0.5f, STAY, GO))
                .map(TreesTest::load)
                .toList();
        assertThat(MODEL.distances(trees).after(0)).endsWith(0, 1.25f, 3);
        assertThat(MODEL.distances(trees).near(0, 2)).endsWith(0, 1.25f, 3);
    }

    @Test
    void theGraphShowsTheWayToTheDecision() {
        Tree tree = load(split(1, 0.5f, STAY, split(2, 0.25f, GO, STAY)));
        assertThat(MODEL.graph(tree, List.of(new float[] {0, 1, 0})).nodes())
                .containsExactly(
                        new Graph.Node("b > 0.50", 0, 1),
                        new Graph.Node("stay", 1, 0),
                        new Graph.Node("c > 0.25", 1, 1),
                        new Graph.Node("go", 2, 1),
                        new Graph.Node("stay", 2, 0));
        assertThat(MODEL.graph(tree, List.of()).edges()).hasSize(4).contains(new Graph.Edge(0, 2, 1, "yes"));
    }

    @Test
    void refusesFilesThatHoldNoTreeOfThisModel() {
        StoredNode deep = Stream.iterate(GO, below -> split(0, 0, below, GO))
                .skip(6)
                .findFirst()
                .orElseThrow();
        assertThatThrownBy(() -> load(deep)).hasMessageContaining("max-depth is 5");
        assertThatThrownBy(() -> load(split(3, 0, GO, GO))).hasMessageContaining("from 0 to 2");
        assertThatThrownBy(() -> load(split(0, Float.NaN, GO, GO))).hasMessageContaining("finite");
        assertThatThrownBy(() -> load(split(0, 0, GO, null))).hasMessageContaining("neither leaf nor test");
        assertThatThrownBy(() -> load(new StoredNode(null, null, null, null, Optional.of(List.of(1f)))))
                .hasMessageContaining("[stay, go]");
    }
}
