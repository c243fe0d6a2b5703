package org.clew.engine.store;

import java.util.List;

/**
 * How an agent did on a test set.
 *
 * @param meanClosest over the mazes that have a way to the goal
 * @param meanDetour the path's length over the shortest path's, over the solved mazes; NaN if there are none
 * @param verdicts a {@link Verdict} letter for each maze
 * @param alongTheWay how the run's earlier champions did, if the test set asks for it
 */
public record TestResult(
        String name,
        int mazes,
        int solved,
        double meanClosest,
        double meanDetour,
        String verdicts,
        List<Earlier> alongTheWay) {

    /** The result of the champion that a run had after this much work. */
    public record Earlier(Spent spent, int solved, double meanClosest) {}

    public int count(Verdict verdict) {
        return (int)
                verdicts.chars().filter(letter -> letter == verdict.letter()).count();
    }
}
