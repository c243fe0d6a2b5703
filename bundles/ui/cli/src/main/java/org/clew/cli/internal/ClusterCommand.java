package org.clew.cli.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.clew.engine.analysis.report.TextTable;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Column;
import org.clew.engine.analysis.table.Table;
import org.clew.engine.runner.Clusters;
import org.clew.engine.runner.WorkerState;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

@Command(
        name = "cluster",
        description = "Lists a cluster's workers and what they are doing.",
        footer = {"", "Example: clew cluster lab.cluster"})
final class ClusterCommand implements Runnable {
    private static final List<String> COLUMNS = List.of("worker", "threads", "runs", "state");
    private static final Duration WATCH_EVERY = Duration.ofSeconds(1);

    private final Session session;

    @Parameters(paramLabel = "FILE", description = "A file that 'clew new-cluster' wrote.")
    Path file = Path.of("");

    @Option(names = "--watch", description = "Prints the list as one line of JSON each second, until it is stopped.")
    boolean watch;

    ClusterCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        try (Clusters.Connection cluster = session.clusters().connect(file, session::note)) {
            if (watch) {
                watch(cluster);
            } else {
                print(cluster.workers());
            }
        }
    }

    /** Ends when nobody reads on, so that it does not outlive a workbench. */
    private void watch(Clusters.Connection cluster) {
        ObjectMapper json = new ObjectMapper();
        while (!session.out().checkError() && !System.out.checkError()) {
            session.out().println(json.<JsonNode>valueToTree(cluster.workers()));
            session.out().flush();
            LockSupport.parkNanos(WATCH_EVERY.toNanos());
        }
    }

    private void print(List<WorkerState> workers) {
        if (workers.isEmpty()) {
            session.note("No worker is up. Start one with 'clew worker " + file + "'.");
            return;
        }
        List<Table.Row> rows = workers.stream()
                .map(worker -> Table.Row.of(List.of(
                        new Cell.Text(worker.name()),
                        new Cell.Decimal(worker.threads(), 0),
                        new Cell.Decimal(worker.runs(), 0),
                        new Cell.Text(worker.describe()))))
                .toList();
        List<Column> columns = COLUMNS.stream().map(Column::of).toList();
        session.out().print(TextTable.of(new Table(Table.Kind.DATA, "", "Workers", columns, rows, List.of())));
    }
}
