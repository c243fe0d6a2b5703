package org.clew.plugins.elites;

import org.clew.api.BadInputException;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;

/** A figure of what an agent did, as its mean over the training mazes. */
public enum Descriptor {
    TRAVELLED("Length of the path"),
    PACE("Distance covered in a step"),
    STEPS("Steps taken"),
    REMAINING("Distance from the goal at the end"),
    SOLVED("Share of the mazes solved"),
    END_X("x at the end"),
    END_Y("y at the end");

    final String label;

    Descriptor(String label) {
        this.label = label;
    }

    boolean isPlace() {
        return this == END_X || this == END_Y;
    }

    double of(Evaluation evaluation) {
        return evaluation.mean(this::of);
    }

    private double of(Outcome outcome) {
        return switch (this) {
            case TRAVELLED -> outcome.travelled();
            case PACE -> outcome.travelled() / (double) Math.max(1, outcome.steps());
            case STEPS -> outcome.steps();
            case REMAINING -> outcome.remaining();
            case SOLVED -> outcome.solved() ? 1 : 0;
            case END_X -> lastPlace(outcome, 0);
            case END_Y -> lastPlace(outcome, 1);
        };
    }

    private static float lastPlace(Outcome outcome, int coordinate) {
        float[] places = outcome.behaviour();
        if (places.length < 2) {
            throw new BadInputException(
                    "end-x and end-y need to know where attempts end, which is not recorded here: choose another"
                            + " descriptor");
        }
        return places[places.length - 2 + coordinate];
    }
}
