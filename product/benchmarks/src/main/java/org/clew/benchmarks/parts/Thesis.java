package org.clew.benchmarks.parts;

import org.clew.benchmarks.Bench;
import org.clew.benchmarks.Figures;
import org.clew.benchmarks.Part;
import org.clew.benchmarks.Table;
import org.clew.benchmarks.Usage;

/** All of the thesis's experiments, with their tests and pretraining. */
public final class Thesis implements Part {
    @Override
    public String name() {
        return "thesis";
    }

    @Override
    public Table measure(Bench bench) {
        Usage usage =
                bench.smoke() ? bench.clew("run", "quickstart", "--set=repetitions=1") : bench.clew("run", "thesis");
        Table table = new Table("The whole thesis", "`clew run thesis`", "Measured", "Target");
        table.add("Time", Figures.seconds(usage.seconds()), Figures.target("180 s", usage.seconds() <= 180));
        table.add("CPU time", Figures.seconds(usage.cpuSeconds()), "");
        table.add("Peak memory", Figures.megabytes(usage.memory()), Figures.target("1,000 MB", usage.memory() < 1e9));
        return table;
    }
}
