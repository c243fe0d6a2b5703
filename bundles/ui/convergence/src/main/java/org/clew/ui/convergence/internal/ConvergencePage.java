package org.clew.ui.convergence.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.engine.analysis.Average;
import org.clew.engine.analysis.Axis;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.Run;
import org.clew.engine.analysis.figure.Convergence;
import org.clew.engine.analysis.figure.Histories;
import org.clew.engine.analysis.figure.LineChart;
import org.clew.engine.store.History;
import org.clew.ui.chart.ChartCanvas;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.Texts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** The widgets of the Convergence view. */
final class ConvergencePage {
    private static final int LIVE_MILLISECONDS = 700;

    private record Reading(List<String> columns, Optional<LineChart> chart, Axis axis, Set<Run.State> states) {}

    private final Site site;
    private final Histories histories = new Histories();
    private final ChartCanvas chart;
    private final Composite row;
    private final Combo measure;
    private final Combo axis;
    private List<Path> folders = List.of();
    private List<String> columns = List.of();
    private String column;
    private Optional<Axis> chosenAxis = Optional.empty();
    private Optional<Average> chosenAverage = Optional.empty();
    private Set<Run.State> states = Set.of();

    ConvergencePage(Composite parent, Site site) {
        this.site = site;
        column = site.recall("column").orElse(History.SCORE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        row = Controls.row(parent, 3);
        row.setVisible(false);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .extendedMargins(8, 8, 6, 0)
                .applyTo(row);
        measure = combo("What to chart", 210, List.of(), index -> {
            column = columns.get(index);
            site.remember("column", column);
        });
        axis = combo(
                "The measure of work to chart it against",
                130,
                Stream.of(Axis.values()).map(Axis::label).toList(),
                index -> chosenAxis = Optional.of(Axis.values()[index]));
        combo(
                        "How a curve sums up its runs",
                        120,
                        List.of("Automatic", "Median", "Mean"),
                        index -> chosenAverage =
                                index == 0 ? Optional.empty() : Optional.of(index == 1 ? Average.MEDIAN : Average.MEAN))
                .select(0);
        chart = new ChartCanvas(parent, site);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(chart.control());
        chart.addActions();
        chart.showMessage("Start an experiment, or select results in the Runs view.");
        site.every(LIVE_MILLISECONDS, () -> {
            // Between two runs none is running, but some are waiting.
            if (states.contains(Run.State.RUNNING) || states.contains(Run.State.WAITING)) {
                read();
            }
        });
    }

    private Combo combo(String tip, int width, List<String> items, IntConsumer listener) {
        Combo combo = new Combo(row, SWT.READ_ONLY);
        combo.setToolTipText(tip);
        combo.setItems(items.toArray(String[]::new));
        GridDataFactory.swtDefaults().hint(width, SWT.DEFAULT).applyTo(combo);
        combo.addListener(SWT.Selection, _ -> {
            listener.accept(combo.getSelectionIndex());
            chart.resetZoom();
            read();
        });
        return combo;
    }

    void show(List<Path> chosen) {
        if (!chosen.equals(folders)) {
            chart.resetZoom();
        }
        folders = chosen;
        read();
    }

    private void read() {
        List<Path> paths = folders;
        String wanted = column;
        Options along = chosenAxis.map(Options.DEFAULT::with).orElse(Options.DEFAULT);
        Options chosen = chosenAverage.map(along::with).orElse(along);
        site.background("Reading the curves", () -> read(paths, wanted, chosen), this::present);
    }

    private Reading read(List<Path> paths, String wanted, Options chosen) {
        Comparison comparison = Comparison.of(paths);
        Convergence convergence = new Convergence(comparison, chosen, histories);
        List<String> found = convergence.columns();
        Optional<LineChart> figure = Stream.concat(found.stream().filter(wanted::equals), found.stream())
                .findFirst()
                .map(convergence::chart);
        return new Reading(
                found,
                figure,
                chosen.axisFor(comparison),
                comparison.runs().stream().map(Run::state).collect(Collectors.toSet()));
    }

    private void present(Reading reading) {
        states = reading.states();
        row.setVisible(!reading.columns().isEmpty());
        if (!reading.columns().equals(columns)) {
            columns = reading.columns();
            measure.setItems(columns.stream()
                    .map(name -> Texts.title(Convergence.title(name)))
                    .toArray(String[]::new));
            measure.select(Math.max(0, columns.indexOf(column)));
        }
        if (axis.getSelectionIndex() != reading.axis().ordinal()) {
            axis.select(reading.axis().ordinal());
        }
        reading.chart()
                .filter(figure -> !figure.isEmpty())
                .ifPresentOrElse(
                        chart::show,
                        () -> chart.showMessage(
                                states.contains(Run.State.RUNNING) || folders.isEmpty()
                                        ? "Waiting for the first generations…"
                                        : "There is nothing to chart here."));
    }
}
