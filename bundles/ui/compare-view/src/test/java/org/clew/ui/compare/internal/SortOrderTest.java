package org.clew.ui.compare.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Column;
import org.clew.engine.analysis.table.Table;
import org.junit.jupiter.api.Test;

class SortOrderTest {
    private static final Table TABLE = new Table(
            Table.Kind.DATA,
            "",
            "",
            List.of(Column.of("Name"), Column.of("Solved")),
            List.of(row("b", 9), row("none", Double.NaN), row("a", 1000), row("c", 20)),
            List.of());

    private static Table.Row row(String name, double value) {
        return Table.Row.of(List.of(new Cell.Text(name), new Cell.Decimal(value, 0)));
    }

    private static List<String> names(SortOrder order) {
        return order.sort(TABLE).rows().stream()
                .map(row -> row.cells().getFirst().text())
                .toList();
    }

    @Test
    void numbersSortBySizeWithEmptyCellsLast() {
        SortOrder first = SortOrder.NONE.toggled(TABLE, 1);
        assertThat(names(first)).containsExactly("a", "c", "b", "none");
        assertThat(names(first.toggled(TABLE, 1))).containsExactly("b", "c", "a", "none");
    }

    @Test
    void wordsBeginWithA() {
        assertThat(names(SortOrder.NONE.toggled(TABLE, 0))).containsExactly("a", "b", "c", "none");
    }

    @Test
    void anotherTablesColumnLeavesTheOrderAlone() {
        assertThat(names(new SortOrder("Detour", true))).containsExactly("b", "none", "a", "c");
    }
}
