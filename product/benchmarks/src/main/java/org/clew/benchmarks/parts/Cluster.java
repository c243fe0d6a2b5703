package org.clew.benchmarks.parts;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.benchmarks.Bench;
import org.clew.benchmarks.Figures;
import org.clew.benchmarks.Part;
import org.clew.benchmarks.Table;
import org.clew.benchmarks.Usage;
import org.clew.engine.store.Results;
import org.clew.harness.Folders;
import org.clew.harness.Product;

/**
 * Two workers of one thread against two local threads. The workers are up and idle beforehand, as a lab's are. The
 * cluster's calls lie between the two local ones, so that a steady drift of the machine's speed favours neither.
 */
public final class Cluster implements Part {
    private static final double TARGET = 0.9;
    private static final int RUNS = 12;
    private static final int EVALUATIONS = 1900;
    private static final double SHORTEST_SECONDS = 10;
    private static final Duration LOOK = Duration.ofSeconds(2);
    private static final double IDLE_CORES = 0.2;

    @Override
    public String name() {
        return "cluster";
    }

    @Override
    public Table measure(Bench bench) {
        List<Usage> local = new ArrayList<>(List.of(run(bench, "--threads=2")));
        List<Usage> cluster = onCluster(bench, bench.smoke() ? 1 : 2);
        while (local.size() < cluster.size()) {
            local.add(run(bench, "--threads=2"));
        }
        return table(local, cluster);
    }

    private static List<Usage> onCluster(Bench bench, int calls) {
        Path file = Bench.SCRATCH.resolve("loopback.cluster");
        bench.clew("new-cluster", file);
        Product machine = new Product(Bench.SCRATCH.resolve("workers"));
        List<Product.Running> workers = Stream.generate(() -> machine.start("worker", file.toString(), "--threads=1"))
                .limit(2)
                .toList();
        try {
            while (bench.clew("cluster", file).out().split("idle", -1).length <= workers.size()) {
                workers.stream().filter(worker -> !worker.process().isAlive()).forEach(worker -> {
                    throw new IllegalStateException(worker.await().err());
                });
            }
            List<Usage> usages = new ArrayList<>();
            while (usages.size() < calls) {
                if (!bench.smoke()) {
                    awaitIdle();
                }
                usages.add(run(bench, "--cluster=" + file));
            }
            return usages;
        } finally {
            workers.forEach(worker -> worker.process().destroy());
            workers.forEach(Product.Running::await);
        }
    }

    private static void awaitIdle() {
        long before;
        do {
            before = workersCpuNanos();
            LockSupport.parkNanos(LOOK.toNanos());
        } while (Math.abs(workersCpuNanos() - before) > IDLE_CORES * LOOK.toNanos());
    }

    private static long workersCpuNanos() {
        return ProcessHandle.current()
                .descendants()
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .mapToLong(Duration::toNanos)
                .sum();
    }

    private static Usage run(Bench bench, String where) {
        return bench.clew(
                "run",
                bench.experiment("robot"),
                "--set=repetitions=" + (bench.smoke() ? 2 : RUNS),
                "--set=budget.evaluations=" + (100 + bench.amount(EVALUATIONS)),
                where);
    }

    private static Table table(List<Usage> local, List<Usage> cluster) {
        Path folder = local.getFirst().folder();
        DoubleSummaryStatistics runs = Results.under(folder).stream()
                .flatMap(results -> results.configurations().stream())
                .flatMap(configuration -> configuration.runs().stream())
                .mapToDouble(run -> run.status().orElseThrow().seconds())
                .summaryStatistics();
        double ratio = local.stream().mapToDouble(Usage::seconds).sum()
                / cluster.stream().mapToDouble(Usage::seconds).sum();
        Table table = new Table(
                "Two workers against two threads", "Work", "Two threads", "Two workers", "Ratio", "Target", "Results");
        table.add(
                runs.getCount() + " robot runs of " + Figures.seconds(runs.getAverage()) + " on average"
                        + (runs.getAverage() < SHORTEST_SECONDS ? " (**shorter than the target is meant for**)" : ""),
                times(local),
                times(cluster),
                Figures.number(ratio),
                Figures.atLeast(TARGET, ratio),
                cluster.stream()
                                .allMatch(
                                        call -> Folders.contents(call.folder()).equals(Folders.contents(folder)))
                        ? "the same bytes"
                        : "**differ**");
        return table;
    }

    private static String times(List<Usage> calls) {
        return calls.stream().map(call -> Figures.seconds(call.seconds())).collect(Collectors.joining(" and "));
    }
}
