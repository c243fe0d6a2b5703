package org.clew.benchmarks.parts;

import java.util.List;
import org.clew.benchmarks.Bench;
import org.clew.benchmarks.Figures;
import org.clew.benchmarks.Part;
import org.clew.benchmarks.Table;
import org.clew.benchmarks.jmh.Jmh;

/** CPU time on one thread, beside the best that other libraries and plain code do. */
public final class Peers implements Part {
    private static final List<Contest> CONTESTS = List.of(
            Contest.thesis("feed-forward", false),
            Contest.thesis("feed-forward", true),
            Contest.thesis("recurrent", false),
            Contest.thesis("recurrent", true),
            Contest.grid("decision-tree"),
            Contest.grid("neat"),
            Contest.robot("neat", "6x6"),
            Contest.robot("neat", "13x13"),
            Contest.robot("feed-forward", "6x6"),
            Contest.robot("feed-forward", "13x13"),
            Contest.cmaEs(55),
            Contest.cmaEs(91),
            Contest.cmaEs(1000),
            Contest.neat());

    @Override
    public String name() {
        return "peers";
    }

    @Override
    public Table measure(Bench bench) {
        Table table = new Table("Against peers", "Work", "Clew", "Peer", "Ratio", "Target");
        for (Contest contest : CONTESTS) {
            Jmh.Times times = contest.measure(bench, List.of());
            table.add(
                    contest.work(),
                    Figures.nanos(times.clew()),
                    contest.peer() + " " + Figures.nanos(times.peer()),
                    Figures.number(times.ratio()),
                    Figures.atLeast(contest.target(), times.ratio()));
        }
        return table;
    }
}
