package org.clew.plugins.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.api.search.Training;
import org.clew.testkit.TrainingContract;
import org.junit.jupiter.api.Test;

class CurriculumTest extends TrainingContract {
    @Override
    protected Training create() {
        return curriculum(Optional.empty());
    }

    private static Training curriculum(Optional<Integer> generations) {
        return new Curriculum()
                .create(new Curriculum.Parameters(
                        List.of(Fixtures.set(4, true), Fixtures.set(5, false), Fixtures.set(6, true)),
                        0.75,
                        2,
                        generations));
    }

    @Test
    void movesOnAfterAnUnbrokenStreakAndStaysAtTheLastStage() {
        Training training = create();
        Rng own = Rng.of(1);
        List<List<Maze>> seen = new ArrayList<>(List.of(training.first(Rng.of(2), own)));
        for (String result : List.of("++ ++", "+- -+", "++ +-", "++ ++", "-- --", "++ ++", "++ ++", "++ ++", "++ ++")) {
            seen.add(training.next(seen.getLast(), Fixtures.population(result), own));
        }
        assertThat(seen)
                .extracting(mazes -> Fixtures.widths(mazes).getFirst())
                .containsExactly(4, 4, 4, 4, 5, 5, 5, 6, 6, 6);
        assertThat(seen.get(1)).isNotEqualTo(seen.get(0));
        assertThat(seen.get(5)).isEqualTo(seen.get(4));
    }

    @Test
    void aStageOfFixedLengthEndsWhateverIsSolved() {
        Training training = curriculum(Optional.of(3));
        Rng own = Rng.of(1);
        List<List<Maze>> seen = new ArrayList<>(List.of(training.first(Rng.of(2), own)));
        for (String result : List.of("++ ++", "++ ++", "++ ++", "-- --", "-- --", "-- --")) {
            seen.add(training.next(seen.getLast(), Fixtures.population(result), own));
        }
        assertThat(seen).extracting(mazes -> Fixtures.widths(mazes).getFirst()).containsExactly(4, 4, 4, 5, 5, 5, 6);
    }
}
