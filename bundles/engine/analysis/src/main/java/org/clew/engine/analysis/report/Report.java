package org.clew.engine.analysis.report;

import java.util.List;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.table.Tables;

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

    private List<Section> sections() {
        return comparisons.stream()
                .map(comparison -> new Section(comparison, Tables.of(comparison, options)))
                .toList();
    }
}
