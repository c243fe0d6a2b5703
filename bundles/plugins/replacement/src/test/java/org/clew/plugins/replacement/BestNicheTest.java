package org.clew.plugins.replacement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Weights;
import org.clew.api.search.Individual;
import org.clew.api.search.Population;
import org.clew.api.search.Replacement;
import org.clew.testkit.ReplacementContract;
import org.clew.testkit.TestContext;
import org.clew.testkit.TestModel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BestNicheTest extends ReplacementContract<Genome> {
    private static final TestModel MODEL = new TestModel();

    @Override
    protected Replacement<Genome> create() {
        return new BestNiche().create(new BestNiche.Parameters(0.5, 2));
    }

    @ParameterizedTest
    @CsvSource({"0.5, 1", "0.5, 2", "1.5, 3", "100, 2", "0, 2"})
    void agreesWithTheThesisOnCrowdedPools(double radius, int leaders) {
        TestContext<Genome> context = TestContext.ofAnyGenome(leaders);
        var replacement = new BestNiche().create(new BestNiche.Parameters(radius, leaders));
        for (int round = 0; round < 200; round++) {
            int size = 1 + context.random().nextInt(25);
            Population<Genome> pool = context.score(crowd(2 * size, context.random()));
            assertThat(replacement
                            .replace(pool.range(size, 2 * size), pool.range(0, size), context)
                            .members())
                    .isEqualTo(pool.pick(byTheBook(pool, radius, leaders)).members());
        }
    }

    /** Genomes on a small lattice, so that copies, equal distances and equal fitness are all common. */
    private static List<Individual<Genome>> crowd(int size, Rng random) {
        Weights origin = Weights.of(MODEL.layout(), new float[55]);
        return Stream.generate(() -> origin.edit(values -> {
                    values[0] = random.nextInt(12) / 4f;
                    values[50] = random.nextInt(12) / 4f;
                }))
                .limit(size)
                .map(genome -> TestContext.<Genome>individual(genome, random.nextInt(20), 1))
                .toList();
    }

    /** The steps of listing 2.6, with its full distance matrix and no early end. */
    private static int[] byTheBook(Population<Genome> pool, double radius, int leaderCount) {
        Comparator<Integer> byFitness =
                Comparator.<Integer>comparingDouble(i -> pool.fitness()[i]).thenComparing(i -> i);
        List<Integer> indices =
                IntStream.range(0, pool.size()).boxed().sorted(byFitness).toList();
        boolean[] assigned = new boolean[pool.size()];
        List<Integer> leaders = new ArrayList<>();
        List<Integer> followers = new ArrayList<>();
        for (int i : indices) {
            if (assigned[i]) {
                continue;
            }
            assigned[i] = true;
            leaders.add(i);
            int nicheLeaders = 1;
            double[] distances = pool.genomes().stream()
                    .mapToDouble(other -> MODEL.distance((Weights) pool.genome(i), (Weights) other))
                    .toArray();
            List<Integer> niche = indices.stream()
                    .filter(j -> distances[j] < radius && !assigned[j])
                    .sorted(Comparator.comparingDouble(j -> -distances[j]))
                    .toList();
            for (int j : niche) {
                if (distances[j] == 0 || nicheLeaders >= leaderCount) {
                    followers.add(j);
                } else {
                    nicheLeaders++;
                    leaders.add(j);
                }
                assigned[j] = true;
            }
        }
        return Stream.concat(
                        leaders.stream().sorted(byFitness), followers.stream().sorted(byFitness))
                .limit(pool.size() / 2)
                .mapToInt(i -> i)
                .toArray();
    }
}
