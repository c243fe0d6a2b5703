package org.clew.ui.chart.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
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
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.FileChoice;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.jfree.chart.JFreeChart;

/** Takes a chart out of the workbench, in the light theme and at the size that reports give it. */
public record ChartExport(Site site, Figure figure, Optional<Zoom> zoom) {
    private static final List<String> FORMATS = List.of(".svg", ".png", ".csv");

    public void copy(Display display) {
        site.background(
                "Copying the chart", () -> new ImageData(new ByteArrayInputStream(content(".png"))), picture -> {
                    Controls.copy(display, picture, ImageTransfer.getInstance());
                    site.status("Copied the chart.");
                });
    }

    public void save(Shell shell) {
        new FileChoice(shell, "Export Chart")
                .type("SVG drawing", "svg")
                .type("PNG picture", "png")
                .type("CSV numbers", "csv")
                .save(FileChoice.nameFor(figure.caption().name(), "svg"))
                .ifPresent(file -> site.background(
                        "Exporting " + file,
                        () -> {
                            String format = FORMATS.stream()
                                    .filter(file.toString().toLowerCase(Locale.ROOT)::endsWith)
                                    .findFirst()
                                    .orElseThrow(() -> new BadInputException(
                                            "End the file's name in .svg, .png or .csv, which chooses its format."));
                            Disk.write(file, content(format));
                            return "Exported " + file + ".";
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
