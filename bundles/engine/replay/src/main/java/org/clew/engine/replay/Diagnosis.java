package org.clew.engine.replay;

import java.util.List;
import java.util.Optional;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.world.Frame;
import org.clew.api.world.Outcome;
import org.clew.engine.analysis.Words;

/** Says in a sentence or two how an attempt went wrong, from its path alone, and so in any world. */
final class Diagnosis {
    /** Fewer steps than this that repeat may be chance. */
    private static final int LEAST_REPEATED = 10;

    /** An agent that reached new ground within this last share of its steps might have got there with more. */
    private static final double LATE = 0.15;

    private record Pose(Point position, float heading) {}

    private record Circuit(int from, int period) {}

    private Diagnosis() {}

    static String of(Recording attempt, Outcome outcome, Maze maze, int maxSteps) {
        if (!maze.isSolvable()) {
            return "No way leads to the goal.";
        }
        String closest = Words.number(outcome.closest(), outcome.closest() % 1 == 0 ? 0 : 1);
        return attempt.name() + " " + fault(attempt, outcome.steps() < maxSteps)
                + ". Its least distance to the goal is " + closest + ".";
    }

    private static String fault(Recording attempt, boolean endedEarly) {
        int end = attempt.steps();
        int lastMove = end;
        while (lastMove > 0
                && attempt.frame(lastMove - 1)
                        .position()
                        .equals(attempt.frame(end).position())) {
            lastMove--;
        }
        if (end - lastMove >= (endedEarly ? 1 : LEAST_REPEATED)) {
            return lastMove == 0 ? "never leaves the start" : "stops moving after step " + Words.number(lastMove);
        }
        if (endedEarly) {
            return "is stopped by the world before the step limit";
        }
        int lastFind = attempt.visits().lastDiscovery();
        return circuit(attempt.frames())
                .map(round -> "goes round the same " + Words.count(round.period(), "step") + " from step "
                        + Words.number(round.from()) + " on")
                .orElse(
                        end - lastFind <= LATE * end
                                ? "is still finding new ground when its steps run out"
                                : "finds no new ground after step " + Words.number(lastFind));
    }

    /** The longest ending that goes round at least twice, by the failure function of Knuth, Morris and Pratt. */
    private static Optional<Circuit> circuit(List<Frame> frames) {
        List<Pose> backwards = frames.reversed().stream()
                .map(frame -> new Pose(frame.position(), frame.heading()))
                .toList();
        int[] repeated = new int[backwards.size()];
        Optional<Circuit> longest = Optional.empty();
        for (int i = 1, length = 0; i < repeated.length; i++) {
            while (length > 0 && !backwards.get(i).equals(backwards.get(length))) {
                length = repeated[length - 1];
            }
            length += backwards.get(i).equals(backwards.get(length)) ? 1 : 0;
            repeated[i] = length;
            int period = i + 1 - length;
            if (length >= Math.max(period, LEAST_REPEATED)) {
                longest = Optional.of(new Circuit(repeated.length - 1 - i, period));
            }
        }
        return longest;
    }
}
