package org.clew.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.report.Report;
import org.clew.engine.store.Disk;
import org.clew.engine.store.Results;

/** Shows the results of a run. */
final class Comparisons {
    private Comparisons() {}

    static void print(Session session, Results results) {
        session.out().print(Report.of(Comparison.of(List.of(results.path()))).brief());
        session.out().flush();
    }

    static void writeReport(Session session, Results results) {
        Disk.write(
                results.path().resolve("report.txt"),
                Report.of(Comparison.of(List.of(results.path()))).text().getBytes(UTF_8));
    }
}
