package org.clew.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.figure.FigureWriter;
import org.clew.engine.analysis.report.Report;
import org.clew.engine.store.Disk;
import org.clew.engine.store.Results;

/** Shows the results of a run. */
final class Comparisons {
    private Comparisons() {}

    static void print(Session session, Results results) {
        session.out().println(report(results).brief());
        session.out().flush();
    }

    static void writeReport(Session session, Results results) {
        Path file = results.path().resolve("report.html");
        Disk.write(file, report(results).html(charts(session)).getBytes(UTF_8));
        session.note("The full report is " + file + ".");
    }

    /** Starts the charts feature, which most commands do without. */
    static FigureWriter charts(Session session) {
        session.host().startFeature("charts");
        FigureWriter writer = session.context().getService(session.context().getServiceReference(FigureWriter.class));
        writer.problem().ifPresent(problem -> session.note("Warning: " + problem));
        return writer;
    }

    private static Report report(Results results) {
        return Report.of(Comparison.of(List.of(results.path())));
    }
}
