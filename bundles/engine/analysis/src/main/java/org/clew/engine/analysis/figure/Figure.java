package org.clew.engine.analysis.figure;

import java.util.List;
import java.util.stream.Stream;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Column;
import org.clew.engine.analysis.table.Table;

/** The data of one chart. */
public sealed interface Figure permits LineChart, BoxPlot, HeatMap {

    Caption caption();

    /** Whether there is nothing to draw. */
    boolean isEmpty();

    /** The numbers that are drawn. */
    Table data();

    /**
     * The words around a chart.
     *
     * @param name unique in its comparison, and the stem of the chart's files
     * @param topic that of the tables that it belongs with
     * @param note how to read it, and what it leaves out
     */
    record Caption(String name, String topic, String title, String note) {

        Table table(List<String> headings, Stream<List<Object>> rows) {
            return new Table(
                    Table.Kind.DATA,
                    topic,
                    title,
                    headings.stream().map(Column::of).toList(),
                    rows.map(row -> Table.Row.of(row.stream().map(Caption::cell).toList()))
                            .toList(),
                    List.of());
        }

        private static Cell cell(Object value) {
            return value instanceof Number number
                    ? new Cell.Decimal(number.doubleValue(), 3)
                    : new Cell.Text(value.toString());
        }
    }
}
