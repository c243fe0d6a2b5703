package org.clew.ui.compare.internal;

import java.util.List;
import java.util.function.Function;
import org.clew.engine.analysis.report.Csv;
import org.clew.engine.analysis.report.Latex;
import org.clew.engine.analysis.report.Markdown;
import org.clew.engine.analysis.report.TextTable;
import org.clew.engine.analysis.table.Table;

/** A form in which a table leaves the workbench. */
record TableFormat(String title, String extension, Function<Table, String> writer) {
    static final List<TableFormat> ALL = List.of(
            new TableFormat("CSV", "csv", Csv::of),
            new TableFormat("Markdown", "md", Markdown::of),
            new TableFormat("LaTeX", "tex", Latex::of),
            new TableFormat("Plain Text", "txt", TextTable::of));
}
