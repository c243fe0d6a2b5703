package org.clew.engine.analysis.report;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Table;

/** Tables and reports in LaTeX. A report is a whole document, and needs only the packages of a basic installation. */
public final class Latex {
    /** A tabular cannot break across pages, so a long table is set in pieces. */
    private static final int ROWS_ON_A_PAGE = 40;

    /** Columns of words that are longer than this wrap. */
    private static final int WIDEST = 45;

    private static final int MOST_COLUMNS = 12;

    private static final String PREAMBLE = """
        \\documentclass[a4paper]{article}
        \\usepackage[margin=2cm]{geometry}
        \\usepackage{array,graphicx,iftex}
        \\ifPDFTeX
          \\usepackage[T1]{fontenc}
          \\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}
        \\fi
        \\setlength{\\parindent}{0pt}
        \\setlength{\\parskip}{1ex}
        \\renewcommand{\\arraystretch}{1.15}
        % Shrinks a table that is wider than the text.
        \\newcommand{\\fitwidth}[1]{\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{#1}}
        % A character, or its code if pdfLaTeX cannot set it.
        \\DeclareRobustCommand{\\unicode}[2]{\\ifPDFTeX\\ifcsname u8:\\detokenize{#2}\\endcsname#2\\else[U+#1]\\fi\\else#2\\fi}
        \\begin{document}
        """;

    private Latex() {}

    /** A table's {@code tabular} alone, to paste into a paper. Long text in it needs the array package. */
    public static String of(Table table) {
        String columns = IntStream.range(0, table.columns().size())
                .mapToObj(column -> alignment(table, column))
                .collect(Collectors.joining());
        StringBuilder text = new StringBuilder("\\begin{tabular}{" + columns + "}\n\\hline\n");
        if (!table.spans().isEmpty()) {
            text.append(row(table.spans().stream()
                    .map(span -> "\\multicolumn{" + span.size() + "}{c}{" + escape(span.title()) + "}")));
        }
        text.append(row(table.columns().stream().map(column -> "{" + escape(column.title()) + "}")))
                .append("\\hline\n");
        table.rows().forEach(row -> text.append(row(row.cells().stream().map(cell -> cell(cell, row.reference())))));
        return text.append("\\hline\n\\end{tabular}\n").toString();
    }

    static String report(List<Section> sections) {
        StringBuilder text = new StringBuilder(PREAMBLE);
        for (Section section : sections) {
            text.append("\n\\section*{")
                    .append(escape(section.comparison().title()))
                    .append("}\n");
            section.preface().forEach(sentence -> text.append(escape(sentence)).append("\n\n"));
            section.tables().forEach(table -> append(text, table));
        }
        Section.key(sections).ifPresent(key -> append(text, key));
        return text.append("\n\\end{document}\n").toString();
    }

    private static void append(StringBuilder text, Table table) {
        text.append("\n\\subsection*{").append(escape(table.title())).append("}\n");
        int columns = table.columns().size();
        for (int from = 1; from < Math.max(2, columns); from += MOST_COLUMNS) {
            Table part = table.select(IntStream.concat(
                            IntStream.of(0), IntStream.range(from, Math.min(columns, from + MOST_COLUMNS)))
                    .boxed()
                    .toList());
            for (int first = 0; first < part.rows().size(); first += ROWS_ON_A_PAGE) {
                List<Table.Row> rows =
                        part.rows().subList(first, Math.min(part.rows().size(), first + ROWS_ON_A_PAGE));
                text.append("\\fitwidth{")
                        .append(of(part.withRows(rows)).stripTrailing())
                        .append("}\n\n");
            }
        }
        table.notes()
                .forEach(note -> text.append("{\\small ").append(escape(note)).append("\\par}\n"));
    }

    private static String alignment(Table table, int column) {
        if (!table.isText(column)) {
            return "r";
        }
        boolean wraps = table.rows().stream()
                .anyMatch(row -> row.cells().get(column).text().length() > WIDEST);
        return wraps
                ? ">{\\raggedright\\arraybackslash}p{" + (table.columns().size() == 2 ? "0.8" : "0.45") + "\\linewidth}"
                : "l";
    }

    /** The braces keep a leading bracket or star from being read as an argument of the line break before it. */
    private static String cell(Cell cell, boolean reference) {
        String text = escape(cell.text());
        if (text.isEmpty()) {
            return "";
        }
        if (cell.isStrong() || reference) {
            return (reference ? "\\textit{" : "\\textbf{") + text + "}";
        }
        return cell instanceof Cell.Text ? "{" + text + "}" : text;
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" & ", "", " \\\\\n"));
    }

    private static String escape(String text) {
        String plain = Normalizer.normalize(Words.printable(text), Normalizer.Form.NFC);
        String escaped = plain.codePoints().mapToObj(Latex::escape).collect(Collectors.joining());
        // TeX would join these into dashes and quotation marks.
        return escaped.replaceAll("([-,])(?=\\1)", "$1{}");
    }

    private static String escape(int letter) {
        return switch (letter) {
            case '#', '$', '%', '&', '_', '{', '}' -> "\\" + (char) letter;
            case '\\' -> "\\textbackslash{}";
            case '~' -> "\\textasciitilde{}";
            case '^' -> "\\textasciicircum{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            case '"' -> "\\textquotedbl{}";
            case '`' -> "\\textasciigrave{}";
            case '\'' -> "'{}";
            default ->
                letter < 0x80 || isCommonLetter(letter)
                        ? Character.toString(letter)
                        : String.format(Locale.ROOT, "\\unicode{%04X}{%s}", letter, Character.toString(letter));
        };
    }

    /** The accented letters of Latin-1, which every engine sets. */
    private static boolean isCommonLetter(int letter) {
        return letter >= 0xc0 && letter <= 0xff && Character.isLetter(letter);
    }
}
