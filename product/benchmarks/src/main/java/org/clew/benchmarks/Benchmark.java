package org.clew.benchmarks;

import java.util.ArrayList;
import java.util.List;
import org.clew.benchmarks.parts.Cluster;
import org.clew.benchmarks.parts.Commands;
import org.clew.benchmarks.parts.Cores;
import org.clew.benchmarks.parts.Growth;
import org.clew.benchmarks.parts.Peers;
import org.clew.benchmarks.parts.Thesis;
import org.clew.benchmarks.parts.Vectors;
import org.clew.benchmarks.parts.Workbench;

/** Measures the named parts, or all. Tables go to standard output and progress to standard error. */
public final class Benchmark {
    private static final List<Part> PARTS = List.of(
            new Peers(),
            new Vectors(),
            new Commands(),
            new Thesis(),
            new Cores(),
            new Cluster(),
            new Growth(),
            new Workbench());

    private Benchmark() {}

    public static void main(String[] arguments) {
        List<String> names = new ArrayList<>(List.of(arguments));
        Bench bench = new Bench(names.remove("--smoke"));
        List<String> known = PARTS.stream().map(Part::name).toList();
        if (!known.containsAll(names)) {
            System.err.println("Usage: ./benchmark.sh [--smoke] [PART]...\nThe parts: " + String.join(", ", known));
            System.exit(2);
        }
        System.out.println(Machine.describe() + (bench.smoke() ? " A smoke test: its figures mean nothing." : ""));
        boolean complete = true;
        for (Part part : PARTS) {
            if (names.isEmpty() || names.contains(part.name())) {
                complete &= measure(part, bench);
            }
        }
        System.exit(complete ? 0 : 1);
    }

    /** A part that fails does not cost the others their turn. */
    private static boolean measure(Part part, Bench bench) {
        long began = System.nanoTime();
        System.err.println("Measuring " + part.name() + "...");
        try {
            System.out.println("\n" + part.measure(bench));
            System.err.println(part.name() + " took " + Figures.seconds((System.nanoTime() - began) / 1e9));
            return true;
        } catch (RuntimeException e) {
            System.err.println(part.name() + " failed:");
            e.printStackTrace(System.err);
            return false;
        }
    }
}
