package org.clew.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.clew.api.world.Evaluation;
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
    private static final List<String> COLUMNS = List.of("maze", "solved", "steps", "closest", "score");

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
            rows.add(Table.Row.of(cells));
        }
        int solved = new Evaluation(outcomes).solved();
        String total = String.format(
                Locale.ROOT,
                "Solved %,d of %s (%.1f%%) within %s.",
                solved,
                Words.count(outcomes.size(), "maze"),
                100.0 * solved / outcomes.size(),
                Words.count(maxSteps, "step"));
        return TextTable.of(new Table(
                Table.Kind.DATA,
                "",
                "Attempts",
                columns().stream().map(Column::of).toList(),
                rows,
                notes(total)));
    }

    private List<String> columns() {
        return following.isEmpty()
                ? COLUMNS
                : Stream.concat(COLUMNS.stream(), Stream.of("wall_following")).toList();
    }

    private List<String> notes(String total) {
        OptionalDouble mean = following.stream()
                .mapToDouble(Double::doubleValue)
                .filter(Double::isFinite)
                .average();
        return mean.isEmpty()
                ? List.of(total)
                : List.of(
                        total,
                        String.format(
                                Locale.ROOT,
                                "On average %.1f%% of a path follows one wall.",
                                100 * mean.getAsDouble()));
    }

    private static double finite(double value) {
        return Double.isFinite(value) ? value : Double.NaN;
    }
}
