package org.clew.plugins.objectives;

import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.search.Direction;
import org.clew.api.search.Objective;
import org.clew.api.world.Outcome;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "steps-to-goal",
        summary = "The mean over the mazes of the share of the step limit that was needed, or of the cost of a failure."
                + " Lower is better.")
public final class StepsToGoal implements Plugin<StepsToGoal.Parameters, Objective> {
    public record Parameters(
            @Param(
                    value = "What a failure costs beyond the 1 of the whole step limit.",
                    defaultValue = "3",
                    min = 0,
                    max = 1e6)
            double failure,

            @Param(
                    value = "What a failure costs for each unit of the world's own score, which grows with the"
                            + " distance left.",
                    defaultValue = "0.02",
                    min = 0,
                    max = 1e6)
            double distance) {}

    @Override
    public Objective create(Parameters parameters) {
        return new Task(Direction.MINIMISE, evaluation -> evaluation.mean(outcome -> cost(outcome, parameters)));
    }

    private static double cost(Outcome outcome, Parameters parameters) {
        if (outcome.solved()) {
            return outcome.score();
        }
        // A maze with no way through is equally hopeless for all.
        double left = Double.isFinite(outcome.score()) ? outcome.score() : 0;
        return 1 + parameters.failure() + parameters.distance() * left;
    }
}
