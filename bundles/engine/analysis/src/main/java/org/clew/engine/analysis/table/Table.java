package org.clew.engine.analysis.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Run;

/**
 * A table, with nothing said of its looks.
 *
 * @param topic what it is about: training, or a test set. Tables and charts of one topic belong together.
 * @param notes what a reader must know of these particular figures
 */
public record Table(Kind kind, String topic, String title, List<Column> columns, List<Row> rows, List<String> notes) {

    /** What a table tells. */
    public enum Kind {
        LEFT_OUT,
        TRAINING,
        TEST,
        PAIRS,
        BASELINE,
        DIFFERENCES,
        RUNS,
        /** Plain data, such as a chart's. */
        DATA
    }

    /**
     * A cell for each column.
     *
     * @param group the group that the row is about, or the first of a pair
     * @param run the run that it is about, in a table of runs
     * @param reference whether it is a baseline's, shown for scale
     */
    public record Row(List<Cell> cells, Optional<Group> group, Optional<Run> run, boolean reference) {
        public static Row of(List<Cell> cells) {
            return new Row(cells, Optional.empty(), Optional.empty(), false);
        }
    }

    /** Neighbouring columns with the same group heading, from {@code first} up to, but not including, {@code end}. */
    public record Span(String title, int first, int end) {
        public int size() {
            return end - first;
        }
    }

    /** Whether a column holds words, and so is aligned to the left. */
    public boolean isText(int column) {
        return rows.stream().allMatch(row -> row.cells().get(column) instanceof Cell.Text);
    }

    /** The upper line of headings; empty if no column has a group. */
    public List<Span> spans() {
        List<Span> spans = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            String group = columns.get(column).group();
            int first = !spans.isEmpty() && spans.getLast().title().equals(group)
                    ? spans.removeLast().first()
                    : column;
            spans.add(new Span(group, first, column + 1));
        }
        return spans.stream().allMatch(span -> span.title().isEmpty()) ? List.of() : spans;
    }

    /** The same table with only these columns. */
    public Table select(List<Integer> chosen) {
        List<Row> narrower = rows.stream()
                .map(row -> new Row(
                        chosen.stream().map(row.cells()::get).toList(), row.group(), row.run(), row.reference()))
                .toList();
        return new Table(kind, topic, title, chosen.stream().map(columns::get).toList(), narrower, notes);
    }

    public Table withRows(List<Row> others) {
        return new Table(kind, topic, title, columns, others, notes);
    }

    public Table withNote(String note) {
        return new Table(
                kind,
                topic,
                title,
                columns,
                rows,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }
}
