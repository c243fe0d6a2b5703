package org.clew.benchmarks;

/** One table of docs/performance.md. */
public interface Part {
    /** What selects it on the command line. */
    String name();

    Table measure(Bench bench);
}
