package org.clew.plugins.selection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.clew.api.search.Direction.MAXIMISE;
import static org.clew.api.search.Direction.MINIMISE;

import java.util.Arrays;
import java.util.List;
import org.clew.api.Plugin;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Weights;
import org.clew.api.search.Population;
import org.clew.api.search.Selection;
import org.clew.testkit.SelectionContract;
import org.clew.testkit.TestContext;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class SelectionsTest {
    private static final Plugin.None NONE = new Plugin.None();
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    abstract static class Distribution extends SelectionContract<Genome> {
        final TestContext<Genome> context = TestContext.ofAnyGenome(7);

        /** 40,000 draws, within four standard errors. */
        void assertChances(Population<Genome> population, double... weights) {
            double[] seen = new double[population.size()];
            for (int round = 0; round < 4000; round++) {
                for (int member : create().select(population, 10, context)) {
                    seen[member] += 1 / 40_000.0;
                }
            }
            double total = Arrays.stream(weights).sum();
            for (int member = 0; member < seen.length; member++) {
                double chance = weights[member] / total;
                assertThat(seen[member])
                        .isCloseTo(chance, within(4 * Math.sqrt(chance * (1 - chance) / 40_000) + 1e-9));
            }
        }

        @Test
        void equalFitnessMeansEqualChances() {
            for (double value : new double[] {0, 3, -3, Double.NaN, INFINITY, -INFINITY}) {
                assertChances(context.population(MINIMISE, value, value, value), 1, 1, 1);
            }
        }
    }

    abstract static class Proportional extends Distribution {
        @Test
        void costsAreTakenFromElevenTenthsOfTheWorst() {
            assertChances(context.population(MINIMISE, 2, 10, 5, 8), 9, 1, 6, 3);
        }

        @Test
        void gainsAreCountedFromATenthOfTheRangeBelowTheWorst() {
            assertChances(context.population(MAXIMISE, 12, 2, 7), 11, 1, 6);
            assertChances(context.population(MINIMISE, -12, -2, -7), 11, 1, 6);
            assertChances(context.population(MAXIMISE, Double.MAX_VALUE, -Double.MAX_VALUE, 0), 11, 1, 6);
        }

        @Test
        void failuresGetNothingAndPerfectionGetsAll() {
            assertChances(context.population(MINIMISE, Double.NaN, 2, INFINITY, 10, Double.NaN), 0, 9, 0, 1, 0);
            assertChances(context.population(MAXIMISE, 1, INFINITY, 2, INFINITY), 0, 1, 0, 1);
        }
    }

    @Nested
    class OfUniversalSampling extends Proportional {
        @Override
        protected Selection<Genome> create() {
            return new UniversalSampling().create(NONE);
        }

        @Test
        void everyDrawIsWithinOneOfTheExpectedCount() {
            Population<Genome> population = context.population(MINIMISE, 2, 10, 5, 8);
            double[] expected = {90 / 19.0, 10 / 19.0, 60 / 19.0, 30 / 19.0};
            for (int round = 0; round < 200; round++) {
                double[] times = new double[4];
                Arrays.stream(create().select(population, 10, context)).forEach(member -> times[member]++);
                assertThat(times).containsExactly(expected, within(0.999));
            }
        }
    }

    @Nested
    class OfRoulette extends Proportional {
        @Override
        protected Selection<Genome> create() {
            return new Roulette().create(NONE);
        }
    }

    @Nested
    class OfRank extends Distribution {
        @Override
        protected Selection<Genome> create() {
            return new Rank().create(new Rank.Parameters(1.8));
        }

        @Test
        void chancesFallInALineAndTiesShareTheirPlaces() {
            assertChances(context.population(MINIMISE, 1000, 1, 3, 2, Double.NaN), 0.6, 1.8, 1, 1.4, 0.2);
            assertChances(context.population(MAXIMISE, 5, 9, 5, 1, 0), 1.2, 1.8, 1.2, 0.6, 0.2);
        }
    }

    @Nested
    class OfTournament extends Distribution {
        @Override
        protected Selection<Genome> create() {
            return new Tournament().create(new Tournament.Parameters(3));
        }

        @Test
        void chancesAreDifferencesOfCubes() {
            assertChances(context.population(MINIMISE, 3, 1, Double.NaN, 2), 8 - 1, 64 - 27, 1, 27 - 8);
        }
    }

    @Nested
    class OfFitnessSharing extends Proportional {
        @Override
        protected Selection<Genome> create() {
            return new FitnessSharing().create(new FitnessSharing.Parameters(2, 2));
        }

        @Test
        void neighboursDivideTheirChances() {
            Population<Genome> apart = context.population(MINIMISE, 1, 1);
            Weights moved = ((Weights) apart.genome(0)).edit(values -> values[0] += 2);
            Population<Genome> near = context.score(List.of(TestContext.individual(moved, 1, 1)));
            // The copies share in full, and the one at distance 1 shares 1 - (1/2)^2 with each of them.
            assertChances(apart.pick(new int[] {0, 0, 1}).plus(near), 1 / 2.75, 1 / 2.75, 1, 1 / 2.5);
        }
    }
}
