package org.clew.benchmarks.parts;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.clew.benchmarks.Bench;
import org.clew.benchmarks.Figures;
import org.clew.benchmarks.Part;
import org.clew.benchmarks.Table;
import org.clew.harness.Folders;

/** What is left of the lead over the peers on a processor with narrower vectors, and whether the results change. */
public final class Vectors implements Part {
    /** The JVM's options on x86-64 for each column. The last shows a kernel that is fast only if the JIT is lucky. */
    private static final List<List<String>> WIDTHS = List.of(
            List.of(),
            List.of("-XX:UseAVX=2"),
            List.of("-XX:UseAVX=2", "-XX:MaxVectorSize=16"),
            List.of("-XX:-UseTypeProfile"));

    private static final List<Contest> CONTESTS = List.of(
            Contest.thesis("feed-forward", true),
            Contest.grid("decision-tree"),
            Contest.grid("neat"),
            Contest.robot("neat", "6x6"));

    @Override
    public String name() {
        return "vectors";
    }

    @Override
    public Table measure(Bench bench) {
        Table table = new Table(
                "Narrower vectors",
                "Ratio to the peer",
                "Full width",
                "AVX2 only",
                "128 bits",
                "No type profile",
                "Target");
        for (Contest contest : CONTESTS) {
            List<Double> ratios = WIDTHS.stream()
                    .map(options -> contest.measure(bench, options).ratio())
                    .toList();
            add(
                    table,
                    contest.work(),
                    ratios.stream().map(Figures::number),
                    Figures.target("above 1", ratios.stream().allMatch(ratio -> ratio > 1)));
        }
        List<Map<String, String>> results =
                WIDTHS.stream().map(options -> results(bench, options)).toList();
        add(
                table,
                "Result files of both worlds and every architecture",
                results.stream()
                        .map(files -> files.size() + (files.equals(results.getFirst()) ? " equal" : " unequal")),
                Figures.target("the same bytes", results.stream().distinct().count() == 1));
        return table;
    }

    private static void add(Table table, String work, Stream<String> widths, String target) {
        table.add(Stream.concat(Stream.concat(Stream.of(work), widths), Stream.of(target))
                .toArray(String[]::new));
    }

    private static Map<String, String> results(Bench bench, List<String> options) {
        return Folders.contents(bench.time(
                        "env", "CLEW_OPTS=" + String.join(" ", options), Bench.CLEW, "run", bench.experiment("kernels"))
                .folder());
    }
}
