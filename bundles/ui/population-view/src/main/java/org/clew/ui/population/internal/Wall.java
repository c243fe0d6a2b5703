package org.clew.ui.population.internal;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import org.clew.engine.analysis.figure.Figure;
import org.clew.ui.chart.ChartCanvas;
import org.clew.ui.view.Command;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.Placeholder;
import org.clew.ui.widgets.Popup;
import org.clew.ui.widgets.Remark;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** The charts and the archive side by side. The first few show until the user chooses. */
final class Wall {
    private static final String ARCHIVE = "archive map";
    private static final int USUAL_TILES = 4;

    /** The shape that suits a chart, as width over height. */
    private static final double ASPECT = 1.3;

    private final Site site;
    private final Placeholder placeholder;
    private final Label heading;
    private final Composite grid;
    private final Remark remark;
    private final Map<String, ChartCanvas> charts = new HashMap<>();
    private final Map<String, Composite> tiles = new HashMap<>();
    private @Nullable ArchiveMap map;
    private @Nullable Census census;
    private List<String> shown = List.of();
    private Optional<ChartCanvas> focused = Optional.empty();

    Wall(Composite parent, Site site) {
        this.site = site;
        placeholder = new Placeholder(parent, site);
        Composite content = placeholder.content();
        GridLayoutFactory.fillDefaults().margins(4, 6).spacing(0, 0).applyTo(content);
        heading = new Label(content, SWT.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .indent(6, 0)
                .applyTo(heading);
        grid = new Composite(content, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(grid);
        remark = new Remark(content, site.palette());
    }

    void start() {
        grid.addListener(SWT.Resize, _ -> arrange());
        placeholder.say(
                "Select a run in Runs to see its diversity, species and archive, and how well its operators do.");
        Popup.button(site, grid, "Choose the charts", Icon.EYE, this::addChoicesTo);
        site.handle(
                Command.COPY,
                () -> focused.filter(chart -> chart.control().isVisible())
                        .ifPresentOrElse(
                                ChartCanvas::copy,
                                () -> site.status("Click a chart first, to say which one to copy.")));
    }

    void show(Census read) {
        census = read;
        if (titles().isEmpty()) {
            placeholder.say(read.name() + " has not finished a generation yet.");
            return;
        }
        Controls.setText(heading, read.name());
        remark.set(read.note());
        List<String> names = List.copyOf(titles().keySet());
        shown = names.stream()
                .filter(name -> site.recall(name).map(Boolean::parseBoolean).orElse(names.indexOf(name) < USUAL_TILES))
                .toList();
        if (shown.contains(ARCHIVE)) {
            map = map == null ? new ArchiveMap(tile(ARCHIVE), site) : map;
            map.show(read.archive());
        }
        for (Figure chart : read.charts()) {
            if (shown.contains(chart.caption().name())) {
                charts.computeIfAbsent(chart.caption().name(), this::chart).show(chart);
            }
        }
        placeholder.showContent();
        arrange();
    }

    private SequencedMap<String, String> titles() {
        SequencedMap<String, String> titles = new LinkedHashMap<>();
        if (census != null) {
            census.archive().stream().limit(1).forEach(_ -> titles.put(ARCHIVE, "Archive in the maze"));
            census.charts()
                    .forEach(chart ->
                            titles.put(chart.caption().name(), chart.caption().title()));
        }
        return titles;
    }

    private void addChoicesTo(Popup menu) {
        if (titles().isEmpty()) {
            menu.item("Select a run first", () -> {}).setEnabled(false);
        }
        titles().forEach((name, title) -> menu.check(title, shown.contains(name), show -> {
            site.remember(name, show.toString());
            show(requireNonNull(census));
        }));
    }

    private Composite tile(String name) {
        return tiles.computeIfAbsent(name, _ -> new Composite(grid, SWT.NONE));
    }

    private ChartCanvas chart(String name) {
        tile(name).setLayout(new FillLayout());
        ChartCanvas chart = new ChartCanvas(tile(name), site);
        chart.control().addListener(SWT.FocusIn, _ -> focused = Optional.of(chart));
        chart.control().addListener(SWT.MouseDown, _ -> chart.control().setFocus());
        Popup.on(chart.control(), menu -> {
            menu.item("Copy the Chart", chart::copy);
            menu.item("Export the Chart…", chart::export);
            menu.item("Show the Whole Chart\t0", chart::resetZoom);
        });
        return chart;
    }

    /** In as many columns as make the tiles largest. The last tile takes what is left of its row. */
    private void arrange() {
        tiles.forEach((name, tile) -> tile.setVisible(shown.contains(name)));
        Rectangle room = grid.getClientArea();
        int count = shown.size();
        int columns = IntStream.rangeClosed(1, count)
                .boxed()
                .max(Comparator.comparingDouble(across ->
                        Math.min(room.width / ASPECT / across, (double) room.height / Math.ceilDiv(count, across))))
                .orElse(1);
        for (int i = 0; i < count; i++) {
            int height = room.height / Math.ceilDiv(count, columns);
            int left = i % columns * (room.width / columns);
            tile(shown.get(i))
                    .setBounds(
                            left,
                            i / columns * height,
                            i == count - 1 ? room.width - left : room.width / columns,
                            height);
        }
    }
}
