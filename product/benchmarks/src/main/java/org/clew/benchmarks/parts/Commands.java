package org.clew.benchmarks.parts;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.clew.benchmarks.Bench;
import org.clew.benchmarks.Figures;
import org.clew.benchmarks.Part;
import org.clew.benchmarks.Table;
import org.clew.benchmarks.Usage;
import org.clew.harness.Engine;

/** Whole commands, from the shell's prompt to the next. */
public final class Commands implements Part {
    private static final double NO_TARGET = Double.POSITIVE_INFINITY;
    private static final int MOST_CALLS = 5;

    /** A command is not called again once it has taken so many seconds in all. */
    private static final double ENOUGH = 25;

    @Override
    public String name() {
        return "commands";
    }

    @Override
    public Table measure(Bench bench) {
        Rows rows = new Rows(bench, new Table("Commands", "Command", "Time", "CPU time", "Peak memory", "Target"));
        rows.add("`--help`", 1, "--help");
        rows.add("`plugins`", 1, "plugins");
        rows.add("`maze info`, 16x16", 1, "maze", "info", mazes(bench, "16x16", 1));
        rows.add("`maze info`, 1000x1000", NO_TARGET, "maze", "info", mazes(bench, "1000x1000", 1));
        rows.add("`demo`, with no display", 5, "demo");
        rows.add("`maze generate`, 316x316", NO_TARGET, "maze", "generate", "--size=316x316", "--out=maze.txt");
        rows.add("`maze generate`, 1000x1000", 1, "maze", "generate", "--size=1000x1000", "--out=maze.txt");
        Path champion = Engine.CHECKOUT.resolve("product/tests/src/test/resources/cases/grid/feed-forward-small.json");
        for (int count : List.of(1000, 10_000)) {
            rows.add(
                    String.format(Locale.ROOT, "`evaluate`, a network on %,d files of 16x16", count),
                    count == 1000 ? NO_TARGET : 3,
                    "evaluate",
                    champion,
                    mazes(bench, "16x16", bench.amount(count)));
        }
        for (String format : List.of("text", "html")) {
            for (int count : List.of(1000, 10_000)) {
                rows.add(
                        String.format(Locale.ROOT, "`report`, %,d runs as %s", count, format),
                        count == 1000 ? NO_TARGET : 5,
                        "report",
                        runs(bench, bench.amount(count)),
                        "--format=" + format);
            }
        }
        return rows.table();
    }

    private static Path mazes(Bench bench, String size, int count) {
        return bench.input(
                count + "-mazes-" + size,
                out -> bench.clew("maze", "generate", "--size=" + size, "--count=" + count, "--out=" + out));
    }

    /** Of ten configurations. */
    private static Path runs(Bench bench, int count) {
        return bench.input(
                count + "-runs",
                out -> bench.clew("run", bench.experiment("many"), "--set=repetitions=" + count / 10, "--out=" + out));
    }

    private record Rows(Bench bench, Table table) {
        /** The median call. */
        void add(String command, double limit, Object... arguments) {
            List<Usage> calls = new ArrayList<>();
            do {
                calls.add(bench.clew(arguments));
            } while (calls.size() < bench.amount(MOST_CALLS)
                    && calls.stream().mapToDouble(Usage::seconds).sum() < ENOUGH);
            Usage usage = Usage.median(calls);
            boolean warned = usage.err().contains("WARNING") || usage.out().contains("[warning]");
            table.add(
                    command + (warned ? ", **with a JVM warning**" : ""),
                    Figures.seconds(usage.seconds()),
                    Figures.seconds(usage.cpuSeconds()),
                    Figures.megabytes(usage.memory()),
                    limit == NO_TARGET ? "" : Figures.target(Figures.seconds(limit), usage.seconds() <= limit));
        }
    }
}
