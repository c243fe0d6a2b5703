package org.clew.plugins.objectives;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.clew.api.Plugin;
import org.clew.api.search.Objective;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.testkit.ObjectiveContract;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class RobotObjectivesTest {
    private static final Evaluation ONE_OF_TWO = new Evaluation(List.of(
            new Outcome(true, 9, 0, 0, 4, 0.1, new float[0]), new Outcome(false, 50, 2, 7, 20, 3, new float[0])));

    @Nested
    class Solved extends ObjectiveContract {
        @Override
        protected Objective create() {
            return new MazesSolved().create(new Plugin.None());
        }

        @Test
        void countsMazes() {
            assertThat(create().score(ONE_OF_TWO)).isEqualTo(1);
        }
    }

    @Nested
    class Distance extends ObjectiveContract {
        @Override
        protected Objective create() {
            return new GoalDistance().create(new Plugin.None());
        }

        @Test
        void averagesWhereAttemptsEnd() {
            assertThat(create().score(ONE_OF_TWO)).isEqualTo(3.5);
        }
    }
}
