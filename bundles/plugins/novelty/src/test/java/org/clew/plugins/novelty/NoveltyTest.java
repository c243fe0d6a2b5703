package org.clew.plugins.novelty;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.search.Objective;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.testkit.ObjectiveContract;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class NoveltyTest extends ObjectiveContract {
    private static final Novelty.Parameters DEFAULTS = new Novelty.Parameters(15, 6, 250);

    @Override
    protected Objective create() {
        return new Novelty().create(DEFAULTS);
    }

    @Nested
    class WithReward extends ObjectiveContract {
        @Override
        protected Objective create() {
            return new Hybrid().create(new Hybrid.Parameters(0.5, DEFAULTS));
        }

        @Test
        void addsHalfTheMazesSolvedToTheNovelty() {
            List<Evaluation> group = List.of(at(true, 0, 0, 0, 0), at(false, 4, 0, 0, 8));
            assertThat(create().fitness(group)).containsExactly(3 + 1, 3);
            assertThat(create().score(group.getFirst())).isEqualTo(2);
        }
    }

    @Test
    void agreesWithMeasuringEveryPairAsTheGroupChanges() {
        Rng random = Rng.of(1);
        NoveltyObjective objective = new NoveltyObjective(new Novelty.Parameters(5, 3, 20), 0);
        List<Evaluation> group = new ArrayList<>();
        for (int round = 0; round < 300; round++) {
            List<Evaluation> batch = new ArrayList<>();
            for (int count = 1 + random.nextInt(8); count > 0; count--) {
                boolean twice = !group.isEmpty() && random.chance(0.1);
                batch.add(
                        twice
                                ? random.pick(group)
                                : at(false, random.nextInt(20), random.nextInt(20), random.nextInt(3), 0));
            }
            group.addAll(batch);
            double[] expected = new double[group.size()];
            Arrays.setAll(expected, member -> plainNovelty(member, group, objective.behaviours()));
            assertThat(objective.fitness(group)).containsExactly(expected);
            objective.remember(batch);
            for (int size = round % 50 == 49 ? 2 : 40; group.size() > size; ) {
                group.remove(random.nextInt(group.size()));
            }
        }
        assertThat(objective.behaviours()).hasSizeGreaterThan(5);
    }

    @Test
    void archivesOnlyWhatIsBeyondTheThreshold() {
        NoveltyObjective objective = new NoveltyObjective(DEFAULTS, 0);
        objective.remember(List.of(at(false, 0, 0), at(false, 6, 6), at(false, 7, 6), at(false, 8, 8)));
        assertThat(objective.behaviours()).containsExactly(new float[] {0, 0}, new float[] {7, 6});
        assertThat(objective.measures()).containsEntry("archive", 2.0);
    }

    @Test
    void theThresholdRisesAfterManyEntriesAndFallsAfterTenRoundsOfNone() {
        assertThat(after(4, 10).value()).isEqualTo(6);
        assertThat(after(5, 10).value()).isEqualTo(6 * 1.2);
        assertThat(after(0, 99).value()).isEqualTo(6);
        assertThat(after(0, 100).value()).isEqualTo(6 * 0.95);
        assertThat(after(0, 100_000).value()).isEqualTo(0.25);
    }

    private static Threshold after(int entries, int seen) {
        Threshold threshold = new Threshold(6, 0, 0, 0);
        for (int i = 0; i < seen; i++) {
            threshold = threshold.after(i < entries, 10);
        }
        return threshold;
    }

    private static double plainNovelty(int member, List<Evaluation> group, List<float[]> archive) {
        List<float[]> others =
                new ArrayList<>(group.stream().map(Neighbours::behaviour).toList());
        float[] own = others.remove(member);
        others.addAll(archive);
        return others.stream()
                .mapToDouble(other -> IntStream.range(0, 4)
                                .mapToDouble(i -> Math.abs(own[i] - other[i]))
                                .sum()
                        / 4)
                .sorted()
                .limit(5)
                .average()
                .orElse(0);
    }

    /** An outcome for each x and y. */
    private static Evaluation at(boolean solved, float... places) {
        return new Evaluation(IntStream.range(0, places.length / 2)
                .mapToObj(
                        maze -> new Outcome(solved, 1, 0, 0, 0, 0, Arrays.copyOfRange(places, 2 * maze, 2 * maze + 2)))
                .toList());
    }
}
