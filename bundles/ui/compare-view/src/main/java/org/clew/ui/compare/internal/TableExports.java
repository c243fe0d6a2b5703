package org.clew.ui.compare.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.concurrent.Callable;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.report.Csv;
import org.clew.engine.analysis.report.Report;
import org.clew.engine.analysis.table.Table;
import org.clew.engine.charts.ChartFiles;
import org.clew.engine.store.Disk;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.FileChoice;
import org.clew.ui.widgets.Popup;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Control;

/** Takes tables and reports to the clipboard and to files. */
record TableExports(Site site, Control owner) {

    /** For a spreadsheet. */
    void copy(Table table) {
        copy(() -> Csv.tabbed(table));
    }

    void addTo(Popup menu, Table table) {
        menu.item("Copy the Table", () -> copy(table));
        Popup copies = menu.submenu("Copy the Table As");
        Popup files = menu.submenu("Export the Table As");
        for (TableFormat format : TableFormat.ALL) {
            Callable<String> text = () -> format.writer().apply(table);
            copies.item(format.title(), () -> copy(text));
            files.item(
                    format.title() + "…",
                    () -> save("Export Table", table.title(), format.title(), format.extension(), text));
        }
    }

    void saveReport(Comparison comparison, Options options) {
        save(
                "Export Report",
                "report",
                "Web page",
                "html",
                () -> new Report(List.of(comparison), options).html(new ChartFiles()));
    }

    private void copy(Callable<String> text) {
        site.background("Copying the table", text, copied -> {
            Controls.copy(owner.getDisplay(), copied, TextTransfer.getInstance());
            site.status("Copied the table.");
        });
    }

    private void save(String title, String name, String type, String extension, Callable<String> text) {
        new FileChoice(owner, title)
                .type(type, extension)
                .save(FileChoice.nameFor(name, extension))
                .ifPresent(file -> site.background(
                        "Exporting " + file,
                        () -> {
                            Disk.write(file, text.call().getBytes(UTF_8));
                            return "Exported " + file + ".";
                        },
                        site::status));
    }
}
