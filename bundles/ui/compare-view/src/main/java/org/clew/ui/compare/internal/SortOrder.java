package org.clew.ui.compare.internal;

import java.util.Comparator;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Column;
import org.clew.engine.analysis.table.Table;

/** How a table is sorted: by the column with this name, if it has one. */
record SortOrder(String column, boolean descending) {
    static final SortOrder NONE = new SortOrder("", false);

    /** The order after a click on a column. Numbers begin with the largest, and words with A. */
    SortOrder toggled(Table table, int index) {
        String name = table.columns().get(index).name();
        return new SortOrder(name, name.equals(column) ? !descending : !table.isText(index));
    }

    /** The column's index, or -1. */
    int in(Table table) {
        return table.columns().stream().map(Column::name).toList().indexOf(column);
    }

    /** Empty cells come last either way. */
    Table sort(Table table) {
        int index = in(table);
        if (index < 0) {
            return table;
        }
        Comparator<Cell> cells = Comparator.comparing(
                        (Cell cell) -> cell instanceof Cell.Text ? cell.text().isEmpty() : Double.isNaN(cell.value()))
                .thenComparing(descending ? Cell.ORDER.reversed() : Cell.ORDER);
        return table.withRows(table.rows().stream()
                .sorted(Comparator.comparing(row -> row.cells().get(index), cells))
                .toList());
    }
}
