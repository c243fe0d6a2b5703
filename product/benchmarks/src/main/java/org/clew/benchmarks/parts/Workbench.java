package org.clew.benchmarks.parts;

import org.clew.benchmarks.Bench;
import org.clew.benchmarks.Part;
import org.clew.benchmarks.Table;
import org.clew.harness.Engine;

/** The real window, which the UI tests' WorkbenchBenchmark drives. That prints a line of tab-separated cells for a row. */
public final class Workbench implements Part {
    @Override
    public String name() {
        return "workbench";
    }

    @Override
    public Table measure(Bench bench) {
        Table table = new Table("The workbench", "What", "Measured", "Target");
        bench.time(
                        "mvn",
                        "--batch-mode",
                        "--quiet",
                        "--file=" + Engine.CHECKOUT.resolve("pom.xml"),
                        "package",
                        "--projects=:clew-ui-tests",
                        "--also-make",
                        "-Dtest=WorkbenchBenchmark" + (bench.smoke() ? "#windowUp" : ""),
                        "-Dsurefire.failIfNoSpecifiedTests=false")
                .out()
                .lines()
                .map(line -> line.split("\t", -1))
                .filter(cells -> cells.length == 4)
                .forEach(cells -> table.add(cells[1], cells[2], cells[3]));
        return table;
    }
}
