package org.clew.engine.cluster.internal.wire;

import java.util.List;
import org.clew.engine.runner.Standing;

/**
 * What is new in a shift.
 *
 * @param capacity how many runs it can have under way
 * @param shared baselines and prepared work, which are to be stored before the runs' own files
 * @param breakdown why it cannot work on this experiment; otherwise empty
 */
public record Report(int capacity, List<String> notes, List<Piece> shared, List<News> runs, String breakdown) {

    /** How a run fares, and its files that have changed. Once it has ended, these are all its files. */
    public record News(int number, Standing standing, List<Piece> files) {}

    /** One with no news. */
    public static Report ofCapacity(int capacity) {
        return new Report(capacity, List.of(), List.of(), List.of(), "");
    }
}
