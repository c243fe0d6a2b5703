package org.clew.cli.internal;

import java.util.ArrayList;
import java.util.List;
import org.clew.api.world.Outcome;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.report.Csv;
import org.clew.engine.analysis.report.TextTable;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Column;
import org.clew.engine.analysis.table.Table;

/**
 * What {@code evaluate} prints. A maze with no way to the goal has no distance and no score.
 *
 * @param following each path's share of wall following, NaN if it is too short to tell; empty for no such column
 */
record OutcomeTable(List<String> mazes, List<Outcome> outcomes, List<Double> following, int maxSteps) {
    String csv() {
        StringBuilder text = new StringBuilder(Csv.line(columns()));
        for (int i = 0; i < outcomes.size(); i++) {
            Outcome outcome = outcomes.get(i);
            List<Object> cells = new ArrayList<>(List.of(
                    mazes.get(i),
                    outcome.solved(),
                    outcome.steps(),
                    finite(outcome.closest()),
                    finite(outcome.score())));
            if (!following.isEmpty()) {
                cells.add(following.get(i));
            }
            cells.add(Ending.of(outcome, maxSteps).id());
            text.append(Csv.line(cells));
        }
        return text.toString();
    }

    String text() {
        int decimals = outcomes.stream().allMatch(outcome -> outcome.closest() == Math.rint(outcome.closest())) ? 0 : 2;
        List<Table.Row> rows = new ArrayList<>();
        for (int i = 0; i < outcomes.size(); i++) {
            Outcome outcome = outcomes.get(i);
            List<Cell> cells = new ArrayList<>(List.of(
                    new Cell.Text(mazes.get(i)),
                    new Cell.Text(outcome.solved() ? "yes" : "no"),
                    new Cell.Decimal(outcome.steps(), 0),
                    new Cell.Decimal(finite(outcome.closest()), decimals),
                    new Cell.Decimal(finite(outcome.score()), 3)));
            if (!following.isEmpty()) {
                cells.add(new Cell.Decimal(following.get(i), 2));
            }
            cells.add(new Cell.Text(Ending.of(outcome, maxSteps).id()));
            rows.add(Table.Row.of(cells));
        }
        return TextTable.of(new Table(
                Table.Kind.DATA,
                "",
                "Attempts",
                columns().stream().map(Column::of).toList(),
                rows,
                notes()));
    }

    private List<String> columns() {
        List<String> columns =
                new ArrayList<>(List.of("maze", "solved", "steps", "closest", "score", "wall_following", "ending"));
        if (following.isEmpty()) {
            columns.remove("wall_following");
        }
        return columns;
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        long solved = count(Ending.GOAL);
        notes.add("Solved " + Words.number(solved) + " of " + Words.count(outcomes.size(), "maze") + " ("
                + Words.number(100.0 * solved / outcomes.size(), 1) + "%) within " + Words.count(maxSteps, "step")
                + ".");
        if (count(Ending.STUCK) > 0) {
            notes.add("More steps would not help in the " + Words.count(count(Ending.STUCK), "maze")
                    + " where it got stuck.");
        }
        following.stream()
                .mapToDouble(Double::doubleValue)
                .filter(Double::isFinite)
                .average()
                .ifPresent(mean ->
                        notes.add("On average " + Words.number(100 * mean, 1) + "% of a path follows one wall."));
        return notes;
    }

    private long count(Ending ending) {
        return outcomes.stream()
                .filter(outcome -> Ending.of(outcome, maxSteps) == ending)
                .count();
    }

    private static double finite(double value) {
        return Double.isFinite(value) ? value : Double.NaN;
    }
}
