package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.search.Objective;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Objective} passes. */
public abstract class ObjectiveContract extends Contract<Objective> {
    private static final int MAZES = 3;

    /** For a plugin's test. */
    protected ObjectiveContract() {}

    @Override
    protected final Object use(Objective objective, Rng random) {
        // More than a generation of most algorithms, so that an archive has something to keep.
        List<Evaluation> group = group(300, random);
        double[] fitness = objective.fitness(group);
        objective.remember(group);
        return List.of(fitness, objective.score(group.getFirst()));
    }

    @Test
    final void scoringChangesNothing() {
        Objective objective = create();
        List<Evaluation> group = group(20, Rng.of(1));
        Object before = Snapshot.contents(group);
        objective.remember(group);
        assertArrayEquals(
                objective.fitness(group), objective.fitness(group), "Scoring changed the state: use remember for that");
        assertEquals(before, Snapshot.contents(group), "An outcome was changed: work on a copy");
    }

    @Test
    final void givesEqualsTheSameFitness() {
        for (int size : new int[] {1, 2, 40}) {
            double[] fitness = create().fitness(Collections.nCopies(size, evaluation(false, 5, Rng.of(1))));
            assertEquals(size, fitness.length, "The number of fitness values");
            assertFalse(Double.isNaN(fitness[0]), "The fitness among " + size + " equals is NaN");
            assertEquals(1, Arrays.stream(fitness).distinct().count(), "The different fitness values among equals");
        }
    }

    @Test
    final void scoresAMazeWithNoWayToTheGoal() {
        Objective objective = create();
        List<Evaluation> group =
                List.of(evaluation(false, Float.POSITIVE_INFINITY, Rng.of(1)), evaluation(false, 5, Rng.of(2)));
        objective.remember(group);
        assertEquals(2, objective.fitness(group).length, "The number of fitness values");
    }

    @Test
    final void scoresSuccessNoWorseThanFailure() {
        Objective objective = create();
        double success = objective.score(evaluation(true, 0, Rng.of(1)));
        double failure = objective.score(evaluation(false, 20, Rng.of(1)));
        assertFalse(objective.direction().prefers(failure, success), "Failure scores better: check the direction");
    }

    private static List<Evaluation> group(int size, Rng random) {
        return Stream.generate(() -> random.nextInt(10))
                .limit(size)
                .map(distance -> evaluation(distance == 0, distance, random))
                .toList();
    }

    private static Evaluation evaluation(boolean solved, float distance, Rng random) {
        List<Outcome> outcomes = new ArrayList<>();
        for (int maze = 0; maze < MAZES; maze++) {
            float[] behaviour = {random.nextInt(100), random.nextInt(100)};
            outcomes.add(new Outcome(solved, solved ? 50 : 200, distance, distance, 30, distance + 0.25, behaviour));
        }
        return new Evaluation(outcomes);
    }
}
