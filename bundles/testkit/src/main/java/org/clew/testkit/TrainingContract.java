package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Collections;
import java.util.List;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.api.search.Training;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Training} passes. */
public abstract class TrainingContract extends Contract<Training> {
    /** For a plugin's test. */
    protected TrainingContract() {}

    @Override
    protected final Object use(Training training, Rng random) {
        // A run asks for the first mazes once, so another product gives them, and this one keeps its state.
        List<Maze> current = create().first(Rng.of(1), random);
        return training.changes() ? training.next(current, population(current, random.chance(0.7)), random) : current;
    }

    @Test
    final void neverRunsOutOfMazes() {
        for (boolean solved : new boolean[] {false, true}) {
            Training training = create();
            Rng own = Rng.of(2);
            List<Maze> mazes = training.first(Rng.of(1), own);
            for (int generation = 0; generation < 20; generation++) {
                assertFalse(mazes.isEmpty(), "Generation " + generation + " has no mazes");
                mazes = training.changes() ? training.next(mazes, population(mazes, solved), own) : mazes;
            }
        }
    }

    private static List<Evaluation> population(List<Maze> mazes, boolean solved) {
        float distance = solved ? 0 : 5;
        Outcome outcome = new Outcome(solved, 50, distance, distance, 20, distance + 0.25, new float[0]);
        return Collections.nCopies(10, new Evaluation(Collections.nCopies(mazes.size(), outcome)));
    }
}
