package org.clew.engine.analysis.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Column;
import org.clew.engine.analysis.table.Table;

/** One comparison of a report, with its tables. */
record Section(Comparison comparison, List<Table> tables) {

    /** The paragraphs that come before the tables. */
    List<String> preface() {
        return Stream.concat(
                        Stream.of(comparison.description(), comparison.overview() + "."),
                        comparison.problems().stream())
                .filter(paragraph -> !paragraph.isBlank())
                .toList();
    }

    /** The meaning of each heading in these sections that needs one, in order of first use. */
    static Optional<Table> key(List<Section> sections) {
        Map<String, String> meanings = new LinkedHashMap<>();
        sections.stream()
                .flatMap(section -> section.tables().stream())
                .flatMap(table -> table.columns().stream())
                .filter(column -> !column.meaning().isEmpty())
                .forEach(column -> meanings.putIfAbsent(column.title(), column.meaning()));
        List<Table.Row> rows = meanings.entrySet().stream()
                .map(term -> Table.Row.of(List.of(new Cell.Text(term.getKey()), new Cell.Text(term.getValue()))))
                .toList();
        List<Column> columns = List.of(Column.of("Column"), Column.of("Meaning"));
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new Table(Table.Kind.DATA, "", "Key", columns, rows, List.of()));
    }
}
