package org.clew.engine.analysis.table;

import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.stats.Sample;
import org.clew.engine.analysis.stats.Successes;
import org.clew.engine.store.Budget;

/** The headings and cells that several tables share. */
final class Columns {
    static final Column CONFIGURATION = Column.of("Configuration");
    static final Column RUNS =
            new Column("", "Runs", "The runs that count in the row, out of those asked for where that is more.");
    static final Column BUDGET = new Column("", "Budget", "The most simulations (sim) or evaluations (eval) of a run.");
    static final String SOLVED = "Mazes solved";

    private static final int THOUSAND = 1000;

    private Columns() {}

    static Column interval(String group) {
        return new Column(group, "95% CI", "The percentile-bootstrap interval of the median.");
    }

    static Column mean(String group) {
        return new Column(group, "mean (sd)", "The mean over the runs, and their standard deviation.");
    }

    static Column successes(String group) {
        return new Column(group, "all", "The runs whose champion solves every maze of the set.");
    }

    static Cell label(Group group) {
        return new Cell.Text(group.label());
    }

    static Cell runs(int counted, Group group) {
        return counted == group.runs().size()
                ? new Cell.Decimal(counted, 0)
                : new Cell.Share(counted, group.runs().size());
    }

    static Cell budget(Group group) {
        Budget budget = group.manifest().budget();
        long limit = budget.limit();
        return new Cell.Text((limit % THOUSAND == 0 ? Words.number(limit / THOUSAND) + "k" : Words.number(limit))
                + (budget.simulations().isPresent() ? " sim" : " eval")
                + (budget.stopWhenSolved() ? " or solved" : ""));
    }

    static Cell mean(Sample sample, int decimals) {
        return new Cell.Mean(sample.mean(), sample.sd(), decimals);
    }

    static Cell share(Successes successes) {
        return successes.runs() == 0 ? Cell.Text.EMPTY : new Cell.Share(successes.count(), successes.runs());
    }

    /** Decimals enough to tell counts out of this many apart. */
    static int decimals(int mazes) {
        return mazes >= THOUSAND ? 0 : 1;
    }
}
