package org.clew.engine.analysis.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Table;

/** A table in aligned plain text, no wider than a terminal. Words wrap, and columns that still do not fit go below. */
public final class TextTable {
    private static final String GAP = "  ";
    private static final String INDENT = "  ";
    private static final int NARROWEST = 14;

    private final Table table;
    private final boolean[] left;
    private final List<List<String>> texts;
    private final int[] widths;

    private TextTable(Table table) {
        this.table = table;
        int columns = table.columns().size();
        left = new boolean[columns];
        widths = new int[columns];
        boolean[] marked = new boolean[columns];
        for (int column = 0; column < columns; column++) {
            int index = column;
            left[column] = table.isText(column);
            marked[column] =
                    table.rows().stream().anyMatch(row -> row.cells().get(index).isStrong());
            widths[column] = Terminal.width(table.columns().get(column).title()) + (marked[column] ? 1 : 0);
        }
        List<List<String>> all = new ArrayList<>();
        all.add(IntStream.range(0, columns)
                .mapToObj(column -> table.columns().get(column).title() + (marked[column] ? " " : ""))
                .toList());
        for (Table.Row row : table.rows()) {
            List<String> line = new ArrayList<>();
            for (int column = 0; column < columns; column++) {
                Cell cell = row.cells().get(column);
                line.add(cell.text() + (cell.isStrong() ? "*" : marked[column] ? " " : ""));
                widths[column] = Math.max(widths[column], Terminal.width(line.getLast()));
            }
            all.add(line);
        }
        texts = all;
        table.spans()
                .forEach(span -> widths[span.first()] +=
                        Math.max(0, Terminal.width(span.title()) - width(span.first(), span.end())));
        narrow();
    }

    /** The title, the rows and the notes. */
    public static String of(Table table) {
        return Terminal.paragraph(table.title(), "")
                + body(table)
                + table.notes().stream()
                        .map(note -> Terminal.paragraph(note, INDENT))
                        .collect(Collectors.joining());
    }

    private static String body(Table table) {
        TextTable whole = new TextTable(table);
        int columns = table.columns().size();
        int keys = table.kind() == Table.Kind.PAIRS ? 2 : 1;
        if (whole.fits() || columns <= keys + 1) {
            return whole.lines();
        }
        int middle = (keys + columns + 1) / 2;
        int cut = table.spans().stream()
                .map(Table.Span::first)
                .filter(first -> first > keys)
                .min(Comparator.comparingInt(first -> Math.abs(first - middle)))
                .orElse(middle);
        return body(table.select(IntStream.range(0, cut).boxed().toList())) + "\n"
                + body(table.select(IntStream.concat(IntStream.range(0, keys), IntStream.range(cut, columns))
                        .boxed()
                        .toList()));
    }

    private boolean fits() {
        return INDENT.length() + width(0, widths.length) <= Terminal.WIDTH;
    }

    private int width(int first, int end) {
        return Arrays.stream(widths, first, end).sum() + GAP.length() * (end - first - 1);
    }

    /** Takes from the widest column of words until the table fits. */
    private void narrow() {
        Arrays.setAll(widths, column -> Math.min(widths[column], Terminal.WIDTH));
        while (!fits()) {
            Optional<Integer> widest = IntStream.range(0, widths.length)
                    .filter(column -> left[column] && widths[column] > NARROWEST)
                    .boxed()
                    .max(Comparator.comparingInt(column -> widths[column]));
            if (widest.isEmpty()) {
                return;
            }
            widths[widest.get()]--;
        }
    }

    private String lines() {
        StringBuilder text = new StringBuilder();
        if (!table.spans().isEmpty()) {
            append(text, table.spans().stream().map(this::heading).toList());
        }
        for (List<String> row : texts) {
            appendWrapped(text, row);
        }
        return text.toString();
    }

    private void appendWrapped(StringBuilder text, List<String> row) {
        List<List<String>> cells = new ArrayList<>();
        int height = 0;
        for (int column = 0; column < widths.length; column++) {
            cells.add(Terminal.wrap(row.get(column), widths[column]));
            height = Math.max(height, cells.getLast().size());
        }
        for (int line = 0; line < height; line++) {
            List<String> padded = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                List<String> cell = cells.get(column);
                padded.add(Terminal.pad(line < cell.size() ? cell.get(line) : "", widths[column], left[column]));
            }
            append(text, padded);
        }
    }

    /** A group's title between dashes that show how far it reaches. */
    private String heading(Table.Span span) {
        int width = width(span.first(), span.end());
        int dashes = width - Terminal.width(span.title()) - 2;
        if (span.title().isEmpty() || span.size() == 1 || dashes < 2) {
            return Terminal.pad(span.title(), width, false);
        }
        return "-".repeat(dashes / 2) + " " + span.title() + " " + "-".repeat(dashes - dashes / 2);
    }

    private static void append(StringBuilder text, List<String> cells) {
        text.append((INDENT + String.join(GAP, cells)).stripTrailing()).append('\n');
    }
}
