package org.clew.engine.analysis.table;

import java.util.Arrays;
import java.util.List;
import org.clew.engine.store.TestResult;
import org.clew.engine.store.Verdict;

/**
 * The mazes, per 100, on which some runs are faster than the baseline, as fast, and slower. They are faster or slower on
 * a maze if more than half of them are (Němeček 2021, Table 3.1). NaN if there are no verdicts.
 */
record Tally(double faster, double same, double slower) {

    static Tally of(List<TestResult> runs) {
        int mazes = runs.stream().mapToInt(run -> run.verdicts().length()).min().orElse(0);
        int[] faster = new int[mazes];
        int[] slower = new int[mazes];
        for (TestResult run : runs) {
            String verdicts = run.verdicts();
            for (int maze = 0; maze < mazes; maze++) {
                char letter = verdicts.charAt(maze);
                faster[maze] += letter == Verdict.FASTER.letter() ? 1 : 0;
                slower[maze] += letter == Verdict.SLOWER.letter() ? 1 : 0;
            }
        }
        long won = majorities(faster, runs.size());
        long lost = majorities(slower, runs.size());
        return new Tally(100.0 * won / mazes, 100.0 * (mazes - won - lost) / mazes, 100.0 * lost / mazes);
    }

    private static long majorities(int[] votes, int runs) {
        return Arrays.stream(votes).filter(count -> 2 * count > runs).count();
    }
}
