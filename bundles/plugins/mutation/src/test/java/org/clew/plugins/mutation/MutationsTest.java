package org.clew.plugins.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.genome.Layout;
import org.clew.api.genome.Weights;
import org.clew.api.search.Context;
import org.clew.api.search.Mutation;
import org.clew.testkit.MutationContract;
import org.clew.testkit.TestContext;
import org.clew.testkit.TestModel;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class MutationsTest {
    private static final Noise NOISE = new Noise(0.25);

    abstract static class Noisy extends MutationContract<Weights> {
        final TestContext<Weights> context = TestContext.of(1);
        final Weights parent = context.model().random(context.random());

        /** For 1,000 mutations, x where a weight changed and a dot where it did not. */
        List<String> masks(Weights genome, Context<Weights> within) {
            return Stream.generate(() -> create().mutate(genome, within))
                    .limit(1000)
                    .map(child -> IntStream.range(0, genome.size())
                            .mapToObj(i -> child.get(i) == genome.get(i) ? "." : "x")
                            .collect(Collectors.joining()))
                    .toList();
        }

        @Test
        void noiseHasTheGivenDeviation() {
            double[] changes = Stream.generate(() -> create().mutate(parent, context))
                    .limit(1000)
                    .flatMapToDouble(child -> IntStream.range(0, 55).mapToDouble(i -> child.get(i) - parent.get(i)))
                    .filter(change -> change != 0)
                    .toArray();
            assertThat(Arrays.stream(changes).average().orElseThrow()).isCloseTo(0, within(0.012));
            assertThat(Math.sqrt(
                            Arrays.stream(changes).map(x -> x * x).average().orElseThrow()))
                    .isCloseTo(0.25, within(0.01));
        }

        /** One mark for each neuron that changed as a whole, or not at all. */
        static String neurons(String mask) {
            return mask.replaceAll(
                    "^(.)\\1{9}(.)\\2{9}(.)\\3{9}(.)\\4{9}(.)\\5{4}(.)\\6{4}(.)\\7{4}$", "$1$2$3$4$5$6$7");
        }
    }

    @Nested
    class OfOneNeuron extends Noisy {
        @Override
        protected Mutation<Weights> create() {
            return new OneNeuronMutation().create(NOISE);
        }

        @Test
        void changesAnyOneNeuron() {
            assertThat(masks(parent, context).stream().map(Noisy::neurons).distinct())
                    .hasSize(7)
                    .allMatch(marks -> marks.length() == 7 && marks.matches("\\.*x\\.*"));
        }
    }

    @Nested
    class OfSeveralNeurons extends Noisy {
        @Override
        protected Mutation<Weights> create() {
            return new MultiNeuronMutation().create(new MultiNeuronMutation.Parameters(NOISE, 0.4));
        }

        @Test
        void changesAnyTwoOfSeven() {
            assertThat(masks(parent, context).stream().map(Noisy::neurons).distinct())
                    .hasSize(21)
                    .allMatch(marks -> marks.length() == 7 && marks.matches("\\.*x\\.*x\\.*"));
        }

        @Test
        void changesAtLeastOne() {
            assertThat(masks(TestModel.ofSize(3).random(Rng.of(1)), context)).containsOnly("xxx");
        }
    }

    @Nested
    class OfALayer extends Noisy {
        @Override
        protected Mutation<Weights> create() {
            return new LayerMutation().create(NOISE);
        }

        @Test
        void changesAnyOneLayer() {
            assertThat(masks(parent, context).stream().map(Noisy::neurons)).containsOnly("xxxx...", "....xxx");
        }
    }

    @Nested
    class OfEachWeight extends Noisy {
        @Override
        protected Mutation<Weights> create() {
            return new GaussianMutation().create(new GaussianMutation.Parameters(NOISE, 0.2));
        }

        @Test
        void changesWeightsAtItsRate() {
            assertThat(String.join("", masks(parent, context)).replace(".", "").length() / 55_000.0)
                    .isCloseTo(0.2, within(0.007));
        }
    }

    @Nested
    class OfTheWeakestNode extends Noisy {
        @Override
        protected Mutation<Weights> create() {
            return new WeakestNodeMutation().create(new WeakestNodeMutation.Parameters(NOISE, 4));
        }

        @Test
        void changesTheLinksOfTheNeuronThatNeverFires() {
            Weights withDeadThird = parent.edit(values -> {
                Arrays.fill(values, 1);
                values[29] = -100;
            });
            assertThat(masks(withDeadThird, context))
                    .containsOnly(".".repeat(20) + "x".repeat(10) + ".".repeat(10) + "..x..".repeat(3));
        }

        @Test
        void countsRecurrentLinksAsOutgoing() {
            TestModel model = new TestModel(new Layout(List.of(
                    new Layout.Layer(1, 2, true, Layout.Activation.RELU),
                    new Layout.Layer(2, 1, false, Layout.Activation.LINEAR))));
            Weights withDeadSecond = Weights.of(model.layout(), new float[] {1, 0, 1, 1, 1, 1, 1, -100, 1, 1, 1});
            assertThat(masks(withDeadSecond, new TestContext<>(model, Rng.of(1))))
                    .containsOnly("..x." + "xxxx" + ".x.");
        }

        @Test
        void needsAHiddenLayer() {
            assertThatThrownBy(() -> new WeakestNodeMutation.Operator(NOISE, 4).check(TestModel.ofSize(4)))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("hidden layer");
        }
    }
}
