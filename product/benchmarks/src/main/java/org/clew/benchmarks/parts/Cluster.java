package org.clew.benchmarks.parts;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.clew.benchmarks.Bench;
import org.clew.benchmarks.Figures;
import org.clew.benchmarks.Part;
import org.clew.benchmarks.Table;
import org.clew.benchmarks.Usage;
import org.clew.engine.store.Results;
import org.clew.harness.Folders;
import org.clew.harness.Product;

/** Two workers of one thread against two local threads. The workers are up beforehand, as a lab's are. */
public final class Cluster implements Part {
    private static final double TARGET = 0.9;
    private static final int RUNS = 12;
    private static final int EVALUATIONS = 1400;
    private static final double SHORTEST_SECONDS = 10;

    @Override
    public String name() {
        return "cluster";
    }

    @Override
    public Table measure(Bench bench) {
        Path file = Bench.SCRATCH.resolve("loopback.cluster");
        bench.clew("new-cluster", file);
        Usage local = run(bench, "--threads=2");
        Product machine = new Product(Bench.SCRATCH.resolve("workers"));
        List<Product.Running> workers = Stream.generate(() -> machine.start("worker", file.toString(), "--threads=1"))
                .limit(2)
                .toList();
        try {
            // Each look takes some seconds, in which the workers settle too.
            while (bench.clew("cluster", file).out().split("idle", -1).length <= workers.size()) {
                workers.stream().filter(worker -> !worker.process().isAlive()).forEach(worker -> {
                    throw new IllegalStateException(worker.await().err());
                });
            }
            return table(local, run(bench, "--cluster=" + file));
        } finally {
            workers.forEach(worker -> worker.process().destroy());
            workers.forEach(Product.Running::await);
        }
    }

    private static Usage run(Bench bench, String where) {
        return bench.clew(
                "run",
                bench.experiment("robot"),
                "--set=repetitions=" + (bench.smoke() ? 2 : RUNS),
                "--set=budget.evaluations=" + (100 + bench.amount(EVALUATIONS)),
                where);
    }

    private static Table table(Usage local, Usage cluster) {
        DoubleSummaryStatistics runs = Results.under(local.folder()).stream()
                .flatMap(results -> results.configurations().stream())
                .flatMap(configuration -> configuration.runs().stream())
                .mapToDouble(run -> run.status().orElseThrow().seconds())
                .summaryStatistics();
        double ratio = local.seconds() / cluster.seconds();
        Table table = new Table(
                "Two workers against two threads", "Work", "Two threads", "Two workers", "Ratio", "Target", "Results");
        table.add(
                runs.getCount() + " robot runs of " + Figures.seconds(runs.getAverage()) + " on average"
                        + (runs.getAverage() < SHORTEST_SECONDS ? " (**shorter than the target is meant for**)" : ""),
                Figures.seconds(local.seconds()),
                Figures.seconds(cluster.seconds()),
                Figures.number(ratio),
                Figures.atLeast(TARGET, ratio),
                Folders.contents(local.folder()).equals(Folders.contents(cluster.folder()))
                        ? "the same bytes"
                        : "**differ**");
        return table;
    }
}
