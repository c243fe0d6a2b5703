package org.clew.plugins.crossover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.clew.api.Plugin;
import org.clew.api.genome.Weights;
import org.clew.api.search.Crossover;
import org.clew.testkit.CrossoverContract;
import org.clew.testkit.TestContext;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class CrossoversTest {
    private static final Plugin.None NONE = new Plugin.None();

    abstract static class Exchange extends CrossoverContract<Weights> {
        /** For 2,000 crossings of 9-4-3 networks, x where a weight was exchanged and a dot where it was not. */
        List<String> masks() {
            TestContext<Weights> context = TestContext.of(1);
            Weights first = context.model().random(context.random());
            Weights second = context.model().random(context.random());
            List<String> masks = new ArrayList<>();
            for (int round = 0; round < 2000; round++) {
                var children = create().cross(first, second, context);
                StringBuilder mask = new StringBuilder();
                for (int i = 0; i < first.size(); i++) {
                    boolean exchanged = children.first().get(i) != first.get(i);
                    assertEquals(
                            (exchanged ? second : first).get(i),
                            children.first().get(i));
                    assertEquals(
                            (exchanged ? first : second).get(i),
                            children.second().get(i));
                    mask.append(exchanged ? 'x' : '.');
                }
                masks.add(mask.toString());
            }
            return masks;
        }

        static String mask(int from, int to) {
            return ".".repeat(from) + "x".repeat(to - from) + ".".repeat(55 - to);
        }
    }

    @Nested
    class OfNeurons extends Exchange {
        @Override
        protected Crossover<Weights> create() {
            return new NeuronCrossover().create(NONE);
        }

        @Test
        void exchangesAnyOneNeuron() {
            assertThat(masks())
                    .containsOnly(
                            mask(0, 10),
                            mask(10, 20),
                            mask(20, 30),
                            mask(30, 40),
                            mask(40, 45),
                            mask(45, 50),
                            mask(50, 55));
        }
    }

    @Nested
    class OfLayers extends Exchange {
        @Override
        protected Crossover<Weights> create() {
            return new LayerCrossover().create(NONE);
        }

        @Test
        void exchangesAnyOneLayer() {
            assertThat(masks()).containsOnly(mask(0, 40), mask(40, 55));
        }
    }

    @Nested
    class AtOnePoint extends Exchange {
        @Override
        protected Crossover<Weights> create() {
            return new OnePointCrossover().create(NONE);
        }

        @Test
        void cutsAtAnyOfTheGaps() {
            assertThat(Set.copyOf(masks())).hasSize(54).allMatch(mask -> mask.matches("\\.+x+"));
        }
    }

    @Nested
    class AtTwoPoints extends Exchange {
        @Override
        protected Crossover<Weights> create() {
            return new TwoPointCrossover().create(NONE);
        }

        @Test
        void exchangesTheMiddle() {
            assertThat(masks()).allMatch(mask -> mask.matches("\\.+x+\\.+"));
        }
    }

    @Nested
    class AtFivePoints extends Exchange {
        @Override
        protected Crossover<Weights> create() {
            return new MultiPointCrossover().create(new MultiPointCrossover.Parameters(5));
        }

        @Test
        void exchangesEverySecondPiece() {
            assertThat(masks()).allMatch(mask -> mask.matches("(\\.+x+){3}"));
        }
    }

    @Nested
    class AtMorePointsThanGaps extends Exchange {
        @Override
        protected Crossover<Weights> create() {
            return new MultiPointCrossover().create(new MultiPointCrossover.Parameters(1000));
        }

        @Test
        void cutsAtEveryGap() {
            assertThat(masks()).containsOnly(".x".repeat(27) + ".");
        }
    }

    @Nested
    class Uniform extends Exchange {
        @Override
        protected Crossover<Weights> create() {
            return new UniformCrossover().create(new UniformCrossover.Parameters(0.2));
        }

        @Test
        void exchangesAtItsRate() {
            assertThat(String.join("", masks()).replace(".", "").length() / (2000 * 55.0))
                    .isCloseTo(0.2, within(0.005));
        }
    }
}
