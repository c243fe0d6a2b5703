package org.clew.engine.analysis.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Run;
import org.clew.engine.analysis.Words;

/** The runs that no figure counts, and why. */
final class LeftOutTable {
    private LeftOutTable() {}

    private record Cause(Run.State state, String message) {}

    private record Line(Group group, Cause cause, List<Integer> repetitions) {}

    static Table of(Comparison comparison) {
        List<Line> lines = new ArrayList<>();
        for (Group group : comparison.groups()) {
            group.runs().stream()
                    .filter(run -> run.summary().isEmpty())
                    .collect(Collectors.groupingBy(
                            run -> new Cause(run.state(), run.message()),
                            LinkedHashMap::new,
                            Collectors.mapping(Run::repetition, Collectors.toList())))
                    .forEach((cause, repetitions) -> lines.add(new Line(group, cause, repetitions)));
        }
        return new Sheet<>(lines)
                .add(Columns.CONFIGURATION, line -> Columns.label(line.group()))
                .add(
                        Column.of("State"),
                        line -> new Cell.Text(line.cause().state().word()))
                .add(Column.of("Repetitions"), line -> new Cell.Text(Words.ranges(line.repetitions())))
                .add(Column.of("Cause"), line -> new Cell.Text(line.cause().message()))
                .table(
                        Table.Kind.LEFT_OUT,
                        Tables.RUNS,
                        "Runs that are left out of the figures",
                        line -> Optional.of(line.group()));
    }
}
