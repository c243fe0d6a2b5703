package org.clew.ui.compare.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.report.Csv;
import org.clew.engine.analysis.report.Report;
import org.clew.engine.analysis.table.Table;
import org.clew.engine.charts.ChartFiles;
import org.clew.engine.store.Disk;
import org.clew.engine.store.SafeName;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Popup;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;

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
                    () -> save("Export Table", SafeName.of(table.title()), format.extension(), text));
        }
    }

    void saveReport(Comparison comparison, Options options) {
        save("Export Report", "report", "html", () -> new Report(List.of(comparison), options).html(new ChartFiles()));
    }

    private void copy(Callable<String> text) {
        site.background("Copying the table", text, copied -> {
            Clipboard clipboard = new Clipboard(owner.getDisplay());
            clipboard.setContents(new Object[] {copied}, new Transfer[] {TextTransfer.getInstance()});
            clipboard.dispose();
            site.status("Copied the table.");
        });
    }

    private void save(String title, String name, String extension, Callable<String> text) {
        FileDialog dialog = new FileDialog(owner.getShell(), SWT.SAVE);
        dialog.setText(title);
        dialog.setOverwrite(true);
        dialog.setFilterExtensions("*." + extension);
        dialog.setFileName(name + "." + extension);
        dialog.openDialog()
                .ifPresent(file -> site.background(
                        "Exporting " + file,
                        () -> {
                            Disk.write(Path.of(file), text.call().getBytes(UTF_8));
                            return "Exported " + file + ".";
                        },
                        site::status));
    }
}
