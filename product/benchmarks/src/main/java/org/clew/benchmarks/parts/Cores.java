package org.clew.benchmarks.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.clew.benchmarks.Bench;
import org.clew.benchmarks.Figures;
import org.clew.benchmarks.Part;
import org.clew.benchmarks.Table;
import org.clew.benchmarks.Usage;
import org.clew.harness.Folders;

/**
 * The same command on one core and on two, by turns. On one, the JIT compiler has to share it too. Two separate commands, one on
 * each core, show how much the machine's cores slow each other.
 */
public final class Cores implements Part {
    private static final double TARGET = 1.8;
    private static final int CALLS = 5;

    @Override
    public String name() {
        return "cores";
    }

    @Override
    public Table measure(Bench bench) {
        Table table = new Table(
                "Two cores against one",
                "Work",
                "One core",
                "Two cores",
                "Ratio",
                "Target",
                "The machine's own ratio",
                "Results");
        add(table, bench, "30 thesis runs", "grid", "repetitions=" + bench.amount(30));
        add(table, bench, "One robot run", "robot", "budget.evaluations=" + (100 + bench.amount(1100)));
        return table;
    }

    private static void add(Table table, Bench bench, String work, String experiment, String size) {
        List<Usage> onOne = new ArrayList<>();
        List<Usage> onTwo = new ArrayList<>();
        List<Usage> sideBySide = new ArrayList<>();
        while (onOne.size() < bench.amount(CALLS)) {
            onOne.add(run(bench, "0", experiment, size));
            onTwo.add(run(bench, "0,1", experiment, size));
            CompletableFuture<Usage> other = CompletableFuture.supplyAsync(() -> run(bench, "1", experiment, size));
            sideBySide.add(run(bench, "0", experiment, size));
            sideBySide.add(other.join());
        }
        Usage one = Usage.median(onOne);
        Usage two = Usage.median(onTwo);
        double ratio = one.seconds() / two.seconds();
        table.add(
                work,
                Figures.seconds(one.seconds()),
                Figures.seconds(two.seconds()),
                Figures.number(ratio),
                Figures.atLeast(TARGET, ratio),
                Figures.number(2 * one.seconds() / Usage.median(sideBySide).seconds()),
                Folders.contents(one.folder()).equals(Folders.contents(two.folder()))
                        ? "the same bytes"
                        : "**differ**");
    }

    private static Usage run(Bench bench, String cores, String experiment, String size) {
        return bench.time(
                "taskset", "--cpu-list", cores, Bench.CLEW, "run", bench.experiment(experiment), "--set=" + size);
    }
}
