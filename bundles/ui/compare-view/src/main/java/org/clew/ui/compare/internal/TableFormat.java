package org.clew.ui.compare.internal;

import java.util.function.Function;
import org.clew.engine.analysis.report.Csv;
import org.clew.engine.analysis.report.Latex;
import org.clew.engine.analysis.report.Markdown;
import org.clew.engine.analysis.report.TextTable;
import org.clew.engine.analysis.table.Table;

/** The forms in which a table leaves the workbench. */
enum TableFormat {
    CSV("CSV", "csv", Csv::of),
    MARKDOWN("Markdown", "md", Markdown::of),
    LATEX("LaTeX", "tex", Latex::of),
    TEXT("Plain Text", "txt", TextTable::of);

    final String title;
    final String extension;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
    final Function<Table, String> writer;

    TableFormat(String title, String extension, Function<Table, String> writer) {
        this.title = title;
        this.extension = extension;
        this.writer = writer;
    }
}
