package org.clew.engine.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.analysis.figure.FigureWriter;
import org.clew.engine.analysis.figure.Figures;
import org.clew.engine.analysis.table.Tables;
import org.clew.engine.store.Disk;
import org.clew.engine.store.SafeName;

/** One or more comparisons, in each of the forms that {@code clew report} writes. */
public record Report(List<Comparison> comparisons, Options options) {

    public static Report of(Comparison comparison) {
        return new Report(List.of(comparison), Options.DEFAULT);
    }

    /** The main tables alone, as they follow a run. */
    public String brief() {
        return TextForm.brief(sections());
    }

    /** Every table and a key, within 100 columns. */
    public String text() {
        return TextForm.full(sections());
    }

    /** A row for each run and test set. */
    public String csv() {
        return RunsCsv.of(comparisons, options.runs());
    }

    public String markdown() {
        return Markdown.report(sections());
    }

    public String latex() {
        return Latex.report(sections());
    }

    /** Every table and chart on one page. */
    public String html(FigureWriter writer) {
        return Html.report(sections(), this::figures, writer);
    }

    /**
     * Saves every chart as SVG and PNG, with its data as CSV. Of several comparisons, each has a folder below this one.
     *
     * @return how many charts there were
     */
    public int saveCharts(Path folder, FigureWriter writer) {
        Set<String> taken = new HashSet<>();
        int count = 0;
        for (Comparison comparison : comparisons) {
            String name = SafeName.of(Words.unique(comparison.title().replace('/', '-'), taken));
            Path own = comparisons.size() == 1 ? folder : folder.resolve(name);
            List<Figure> figures = figures(comparison);
            figures.parallelStream().forEach(figure -> {
                String stem = SafeName.of(figure.caption().name());
                Disk.write(own.resolve(stem + ".csv"), Csv.of(figure.data()).getBytes(UTF_8));
                Disk.write(own.resolve(stem + ".svg"), writer.svg(figure, "").getBytes(UTF_8));
                Disk.write(own.resolve(stem + ".png"), writer.png(figure));
            });
            count += figures.size();
        }
        return count;
    }

    private List<Figure> figures(Comparison comparison) {
        return Figures.of(comparison, options);
    }

    private List<Section> sections() {
        return comparisons.stream()
                .map(comparison -> new Section(comparison, Tables.of(comparison, options)))
                .toList();
    }
}
