package org.clew.engine.analysis.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Table;

/** Tables and reports in GitHub's Markdown. */
public final class Markdown {
    /** Whatever could begin markup, HTML, mathematics, an emoji or a bare link. */
    private static final Pattern SPECIAL = Pattern.compile("[\\\\`*_\\[\\]<>|&#~$!@]|:(?=\\S)|(?<=www)\\.");

    private Markdown() {}

    /** A table under its title, with its notes. */
    public static String of(Table table) {
        StringBuilder text = new StringBuilder("### " + escape(table.title()) + "\n\n");
        text.append(row(table.columns().stream().map(column -> escape(column.name()))));
        text.append(row(
                IntStream.range(0, table.columns().size()).mapToObj(column -> table.isText(column) ? "---" : "---:")));
        table.rows().forEach(row -> text.append(row(row.cells().stream().map(cell -> cell(cell, row.reference())))));
        table.notes().forEach(note -> text.append('\n').append(escape(note)).append('\n'));
        return text.toString();
    }

    static String report(List<Section> sections) {
        List<String> blocks = new ArrayList<>();
        for (Section section : sections) {
            blocks.add("## " + escape(section.comparison().title()) + "\n");
            section.preface().forEach(sentence -> blocks.add(paragraph(sentence)));
            section.tables().forEach(table -> blocks.add(of(table)));
        }
        Section.key(sections).ifPresent(key -> blocks.add(of(key)));
        return String.join("\n", blocks);
    }

    /** At the start of a line, more characters have a meaning: those of lists and rules. */
    private static String paragraph(String text) {
        return escape(text).strip().replaceFirst("^([0-9]*)([-+=]|(?<=[0-9])[.)])", "$1\\\\$2") + "\n";
    }

    private static String cell(Cell cell, boolean reference) {
        String text =
                cell instanceof Cell.Range ? cell.text() : escape(cell.text()).strip();
        String mark = cell.isStrong() ? "**" : reference ? "*" : "";
        return text.isEmpty() ? "" : mark + text + mark;
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String escape(String text) {
        return SPECIAL.matcher(Words.printable(text)).replaceAll("\\\\$0");
    }
}
