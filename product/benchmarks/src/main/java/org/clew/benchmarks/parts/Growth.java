package org.clew.benchmarks.parts;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.clew.benchmarks.Bench;
import org.clew.benchmarks.Figures;
import org.clew.benchmarks.Part;
import org.clew.benchmarks.Table;
import org.clew.benchmarks.Usage;
import org.clew.harness.Folders;

/** One run at its usual size and at ten times that. Each is a configuration of experiments/growth.yaml. */
public final class Growth implements Part {
    /**
     * Ten times of something.
     *
     * @param needed the most by which the method's own work grows
     */
    private record Step(String what, String usual, String larger, int needed) {}

    private static final List<Step> STEPS = List.of(
            new Step("Population, with niching", "grid", "grid-population", 100),
            new Step("Training mazes", "grid", "grid-mazes", 10),
            new Step("Maze area and step limit", "grid", "grid-area", 10),
            new Step("Budget: history and checkpoints", "grid", "grid-budget", 10),
            new Step("Budget, with a novelty archive", "novelty", "novelty-budget", 100),
            new Step("Population, with novelty and species", "novelty", "novelty-population", 100));

    @Override
    public String name() {
        return "growth";
    }

    @Override
    public Table measure(Bench bench) {
        Table table =
                new Table("Ten times the size", "Ten times the", "Time", "Peak memory", "Files", "Target for time");
        Map<String, Usage> runs = new HashMap<>();
        Function<String, Usage> run =
                name -> bench.clew("run", bench.experiment("growth"), "--threads=1", "--only=" + name);
        for (Step step : STEPS) {
            Usage usual = runs.computeIfAbsent(step.usual(), run);
            Usage larger = bench.smoke() ? usual : run.apply(step.larger());
            table.add(
                    step.what(),
                    Figures.seconds(usual.seconds()) + " to " + Figures.seconds(larger.seconds()),
                    Figures.megabytes(usual.memory()) + " to " + Figures.megabytes(larger.memory()),
                    files(usual) + " to " + files(larger),
                    Figures.target(
                            "at most " + step.needed() + " times",
                            larger.seconds() <= step.needed() * usual.seconds()));
        }
        return table;
    }

    private static String files(Usage usage) {
        return Figures.megabytes(Folders.bytes(usage.folder()));
    }
}
