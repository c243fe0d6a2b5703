package org.clew.engine.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.analysis.figure.FigureWriter;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Column;
import org.clew.engine.analysis.table.Table;
import org.clew.engine.store.SafeName;

/** A report as one page, which loads nothing from anywhere. */
final class Html {
    private final StringBuilder page = new StringBuilder();
    private final FigureWriter writer;
    private int drawn;

    private Html(FigureWriter writer) {
        this.writer = writer;
    }

    static String report(List<Section> sections, Function<Comparison, List<Figure>> figures, FigureWriter writer) {
        Html html = new Html(writer);
        String title = sections.size() == 1
                ? sections.getFirst().comparison().title()
                : Words.count(sections.size(), "experiment");
        html.line("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">");
        html.line("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">");
        html.line("<link rel=\"icon\" href=\"data:,\">");
        html.element("title", title + " · Clew report");
        html.line("<style>\n" + resource("report.css") + "</style>\n</head>\n<body>");
        if (sections.size() > 1) {
            html.contents(sections);
        }
        html.line("<main>");
        Optional<String> problem = writer.problem();
        problem.ifPresent(sentence -> html.element("p", sentence));
        for (int index = 0; index < sections.size(); index++) {
            html.section(
                    index,
                    sections.get(index),
                    problem.isPresent()
                            ? List.of()
                            : figures.apply(sections.get(index).comparison()));
        }
        Section.key(sections).ifPresent(key -> {
            html.element("h2", key.title());
            html.table(key, key.title());
        });
        html.line("</main>\n<script>\n" + resource("report.js") + "</script>\n</body>\n</html>");
        return html.page.toString();
    }

    private void contents(List<Section> sections) {
        line("<nav>");
        for (int index = 0; index < sections.size(); index++) {
            line("<a href=\"#experiment-" + (index + 1) + "\">"
                    + escape(sections.get(index).comparison().title()) + "</a>");
        }
        line("</nav>");
    }

    private void section(int index, Section section, List<Figure> figures) {
        line("<section id=\"experiment-" + (index + 1) + "\">");
        element("h1", section.comparison().title());
        section.preface().forEach(sentence -> element("p", sentence));
        for (String topic :
                section.tables().stream().map(Table::topic).distinct().toList()) {
            element("h2", topic);
            Map<Boolean, List<Table>> tables = section.tables().stream()
                    .filter(table -> table.topic().equals(topic))
                    .collect(Collectors.partitioningBy(
                            table -> table.kind() == Table.Kind.PAIRS || table.kind() == Table.Kind.BASELINE));
            tables.getOrDefault(false, List.of()).forEach(table -> table(table, topic));
            figures(figures.stream()
                    .filter(figure -> figure.caption().topic().equals(topic))
                    .toList());
            tables.getOrDefault(true, List.of()).forEach(table -> table(table, topic));
        }
        line("</section>");
    }

    private void figures(List<Figure> figures) {
        if (figures.isEmpty()) {
            return;
        }
        int first = drawn;
        drawn += figures.size();
        line("<div class=\"figures\">");
        IntStream.range(0, figures.size())
                .parallel()
                .mapToObj(index -> figure(figures.get(index), first + index))
                .toList()
                .forEach(this::line);
        line("</div>");
    }

    private String figure(Figure figure, int number) {
        String name = escape(SafeName.of(figure.caption().name()));
        String data = Base64.getEncoder().encodeToString(Csv.of(figure.data()).getBytes(UTF_8));
        return "<figure data-name=\"" + name + "\">\n" + writer.svg(figure, "figure" + number + "-")
                + "<figcaption>Save as <button data-save=\"svg\">SVG</button> <button data-save=\"png\">PNG</button> "
                + "<a download=\"" + name + ".csv\" href=\"data:text/csv;base64," + data
                + "\">CSV</a></figcaption>\n</figure>";
    }

    private void table(Table table, String heading) {
        if (!table.title().equals(heading)) {
            element("h3", table.title());
        }
        line("<div class=\"table\"><table class=\"" + table.kind().name().toLowerCase(Locale.ROOT) + "\">\n<thead>");
        if (!table.spans().isEmpty()) {
            row(
                    "",
                    table.spans().stream()
                            .map(span -> "<th colspan=\"" + span.size() + "\""
                                    + (span.title().isEmpty() ? ">" : " class=\"span\">" + escape(span.title()))
                                    + "</th>"));
        }
        List<String> alignments = IntStream.range(0, table.columns().size())
                .mapToObj(column -> table.isText(column) ? " class=\"text\"" : "")
                .toList();
        row("", IntStream.range(0, alignments.size()).mapToObj(index -> {
            Column column = table.columns().get(index);
            String tip = column.meaning().isEmpty() ? "" : " title=\"" + escape(column.meaning()) + "\"";
            return "<th scope=\"col\"" + alignments.get(index) + tip + ">" + escape(column.title()) + "</th>";
        }));
        line("</thead>\n<tbody>");
        for (Table.Row row : table.rows()) {
            row(
                    row.reference() ? " class=\"reference\"" : "",
                    IntStream.range(0, alignments.size()).mapToObj(column -> {
                        Cell cell = row.cells().get(column);
                        String text = escape(cell.text());
                        return "<td" + alignments.get(column) + ">"
                                + (cell.isStrong() ? "<strong>" + text + "</strong>" : text) + "</td>";
                    }));
        }
        line("</tbody>\n</table></div>");
        table.notes().forEach(note -> line("<p class=\"note\">" + escape(note) + "</p>"));
    }

    private void row(String attributes, Stream<String> cells) {
        line(cells.collect(Collectors.joining("", "<tr" + attributes + ">", "</tr>")));
    }

    private void element(String tag, String text) {
        line("<" + tag + ">" + escape(text) + "</" + tag + ">");
    }

    private void line(String html) {
        page.append(html).append('\n');
    }

    private static String escape(String text) {
        return Words.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(Html.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
