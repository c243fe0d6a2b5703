package org.clew.engine.analysis.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.clew.engine.analysis.Group;

/** Builds a table column by column, from one item for each row. */
final class Sheet<T> {
    private final List<T> items;
    private final List<Column> columns = new ArrayList<>();
    private final List<List<Cell>> cells = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    Sheet(List<T> items) {
        this.items = items;
    }

    /** Adds a column, unless all its cells are empty. */
    Sheet<T> add(Column column, Function<T, Cell> cell) {
        return add(column, items.stream().map(cell).toList());
    }

    Sheet<T> add(Column column, List<Cell> values) {
        if (values.stream().anyMatch(value -> !value.text().isEmpty())) {
            columns.add(column);
            cells.add(values);
        }
        return this;
    }

    Sheet<T> addIf(boolean wanted, Column column, Function<T, Cell> cell) {
        return wanted ? add(column, cell) : this;
    }

    void note(String note) {
        notes.add(note);
    }

    /** Makes the table. A row with no group is a reference. */
    Table table(Table.Kind kind, String topic, String title, Function<T, Optional<Group>> group) {
        List<Table.Row> rows = IntStream.range(0, items.size())
                .mapToObj(row -> {
                    Optional<Group> about = group.apply(items.get(row));
                    return new Table.Row(
                            cells.stream().map(column -> column.get(row)).toList(),
                            about,
                            Optional.empty(),
                            about.isEmpty());
                })
                .toList();
        return new Table(kind, topic, title, List.copyOf(columns), rows, List.copyOf(notes));
    }
}
