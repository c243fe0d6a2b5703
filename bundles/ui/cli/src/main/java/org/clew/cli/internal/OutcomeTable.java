package org.clew.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.clew.api.world.Evaluation;
import org.clew.api.world.Outcome;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.report.Csv;
import org.clew.engine.analysis.report.TextTable;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Column;
import org.clew.engine.analysis.table.Table;

/** What {@code evaluate} prints. A maze with no way to the goal has no distance and no score. */
record OutcomeTable(List<String> mazes, List<Outcome> outcomes, int maxSteps) {
    private static final List<String> COLUMNS = List.of("maze", "solved", "steps", "closest", "score");

    String csv() {
        StringBuilder text = new StringBuilder(Csv.line(COLUMNS));
        for (int i = 0; i < outcomes.size(); i++) {
            Outcome outcome = outcomes.get(i);
            text.append(Csv.line(List.of(
                    mazes.get(i),
                    outcome.solved(),
                    outcome.steps(),
                    finite(outcome.closest()),
                    finite(outcome.score()))));
        }
        return text.toString();
    }

    String text() {
        int decimals = outcomes.stream().allMatch(outcome -> outcome.closest() == Math.rint(outcome.closest())) ? 0 : 2;
        List<Table.Row> rows = new ArrayList<>();
        for (int i = 0; i < outcomes.size(); i++) {
            Outcome outcome = outcomes.get(i);
            rows.add(Table.Row.of(List.of(
                    new Cell.Text(mazes.get(i)),
                    new Cell.Text(outcome.solved() ? "yes" : "no"),
                    new Cell.Decimal(outcome.steps(), 0),
                    new Cell.Decimal(finite(outcome.closest()), decimals),
                    new Cell.Decimal(finite(outcome.score()), 3))));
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
                COLUMNS.stream().map(Column::of).toList(),
                rows,
                List.of(total)));
    }

    private static double finite(double value) {
        return Double.isFinite(value) ? value : Double.NaN;
    }
}
