package org.clew.engine.analysis.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Table;

/** Writes CSV as RFC 4180 has it, with line feeds. */
public final class Csv {
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",\r\n]");
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private Csv() {}

    /**
     * One line, with its end. Numbers and flags are written as they are, and NaN as an empty cell. Text that a
     * spreadsheet would take for a formula gets an apostrophe in front.
     */
    public static String line(List<?> values) {
        return values.stream().map(Csv::cell).collect(Collectors.joining(",", "", "\n"));
    }

    /** A table with its numbers unrounded, each in a column of its own. */
    public static String of(Table table) {
        List<String> header = new ArrayList<>();
        List<Set<String>> parts = new ArrayList<>();
        for (int column = 0; column < table.columns().size(); column++) {
            Set<String> names = new LinkedHashSet<>();
            for (Table.Row row : table.rows()) {
                if (!(row.cells().get(column) instanceof Cell.Text)) {
                    names.addAll(row.cells().get(column).parts().sequencedKeySet());
                }
            }
            parts.add(names.isEmpty() ? Set.of("") : names);
            String name = table.columns().get(column).name();
            parts.getLast().forEach(part -> header.add(part.isEmpty() ? name : name + ": " + part));
        }
        StringBuilder text = new StringBuilder(line(header));
        for (Table.Row row : table.rows()) {
            List<Object> values = new ArrayList<>();
            for (int column = 0; column < parts.size(); column++) {
                Cell cell = row.cells().get(column);
                parts.get(column)
                        .forEach(part -> values.add(
                                cell instanceof Cell.Text
                                        ? cell.text()
                                        : cell.parts().getOrDefault(part, Double.NaN)));
            }
            text.append(line(values));
        }
        return text.toString();
    }

    /** A table as it is shown, with tabs between the cells, to paste into a spreadsheet. */
    public static String tabbed(Table table) {
        return Stream.concat(
                        Stream.of(table.columns().stream().map(column -> text(Words.printable(column.name())))),
                        table.rows().stream()
                                .map(row -> row.cells().stream()
                                        .map(cell -> cell instanceof Cell.Text
                                                ? text(Words.printable(cell.text()))
                                                : cell.text())))
                .map(cells -> cells.collect(Collectors.joining("\t", "", "\n")))
                .collect(Collectors.joining());
    }

    private static String cell(Object value) {
        return switch (value) {
            case Double number -> Words.exact(number);
            case Number _, Boolean _ -> value.toString();
            default -> text(value.toString());
        };
    }

    private static String text(String text) {
        String inert = !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
        return NEEDS_QUOTES.matcher(inert).find() ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
