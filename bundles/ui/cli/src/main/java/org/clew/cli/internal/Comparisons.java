package org.clew.cli.internal;

import org.clew.engine.store.Results;

/** Shows the results of a run. */
final class Comparisons {
    private Comparisons() {}

    static void print(Session session, Results results) {
        session.out().println(results.index().experiment());
    }

    static void writeReport(Session session, Results results) {
        print(session, results);
    }
}
