package org.clew.engine.analysis;

import org.clew.engine.store.Summary;

/** Which of the finished runs count. */
public enum RunFilter {
    ALL,
    /** Those whose champion solves all its training mazes, as in Shorten and Nitschke's generalisation test. */
    SUCCESSFUL;

    public boolean admits(Summary summary) {
        return this == ALL || summary.trainingSolved() == summary.trainingMazes();
    }

    /** The title of a table or chart over these runs. */
    public String qualify(String title) {
        return this == ALL ? title : title + ", successful runs only";
    }
}
