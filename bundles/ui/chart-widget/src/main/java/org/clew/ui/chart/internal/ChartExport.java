package org.clew.ui.chart.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.analysis.report.Csv;
import org.clew.engine.charts.ChartFiles;
import org.clew.engine.charts.Charts;
import org.clew.engine.charts.Theme;
import org.clew.engine.store.Disk;
import org.clew.engine.store.SafeName;
import org.clew.ui.view.Site;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.jfree.chart.JFreeChart;

/** Takes a chart out of the workbench, in the light theme and at the size that reports give it. */
public record ChartExport(Site site, Figure figure, Optional<Zoom> zoom) {
    private static final List<String> FORMATS = List.of(".svg", ".png", ".csv");

    public void copy(Display display) {
        site.background(
                "Copying the chart", () -> new ImageData(new ByteArrayInputStream(content(".png"))), picture -> {
                    Clipboard clipboard = new Clipboard(display);
                    clipboard.setContents(new Object[] {picture}, new Transfer[] {ImageTransfer.getInstance()});
                    clipboard.dispose();
                    site.status("Copied the chart.");
                });
    }

    public void save(Shell shell) {
        FileDialog dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText("Export Chart");
        dialog.setOverwrite(true);
        dialog.setFilterNames("SVG drawing", "PNG picture", "CSV numbers");
        dialog.setFilterExtensions(FORMATS.stream().map(format -> "*" + format).toArray(String[]::new));
        dialog.setFileName(SafeName.of(figure.caption().name()) + FORMATS.getFirst());
        dialog.openDialog()
                .ifPresent(name -> site.background(
                        "Exporting " + name,
                        () -> {
                            String format = FORMATS.stream()
                                    .filter(name.toLowerCase(Locale.ROOT)::endsWith)
                                    .findFirst()
                                    .orElseThrow(() -> new BadInputException(
                                            "End the file's name in .svg, .png or .csv, which chooses its format."));
                            Disk.write(Path.of(name), content(format));
                            return "Exported " + name + ".";
                        },
                        site::status));
    }

    private byte[] content(String format) {
        JFreeChart chart = Charts.of(figure, Theme.LIGHT);
        zoom.ifPresent(part -> part.applyTo(chart));
        return switch (format) {
            case ".png" -> ChartFiles.png(chart, Charts.size(figure));
            case ".svg" -> ChartFiles.svg(chart, Charts.size(figure)).getBytes(UTF_8);
            default -> Csv.of(figure.data()).getBytes(UTF_8);
        };
    }
}
