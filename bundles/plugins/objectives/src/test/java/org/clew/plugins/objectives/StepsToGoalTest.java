package org.clew.plugins.objectives;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.clew.api.search.Objective;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.testkit.ObjectiveContract;
import org.junit.jupiter.api.Test;

class StepsToGoalTest extends ObjectiveContract {
    @Override
    protected Objective create() {
        return new StepsToGoal().create(new StepsToGoal.Parameters(3, 0.02));
    }

    private static Outcome outcome(boolean solved, double score) {
        return new Outcome(solved, 50, 0, 0, 20, score, new float[0]);
    }

    @Test
    void averagesTheShareOfTheLimitWithThePriceOfFailure() {
        Evaluation both = new Evaluation(List.of(outcome(true, 0.25), outcome(false, 10)));
        assertThat(create().score(both)).isCloseTo((0.25 + 4.2) / 2, within(1e-12));
    }

    @Test
    void aMazeWithNoWayThroughHidesNothing() {
        Outcome hopeless = outcome(false, Double.POSITIVE_INFINITY);
        assertThat(create().score(new Evaluation(List.of(hopeless, outcome(true, 0.1)))))
                .isLessThan(create().score(new Evaluation(List.of(hopeless, outcome(true, 0.2)))));
    }
}
