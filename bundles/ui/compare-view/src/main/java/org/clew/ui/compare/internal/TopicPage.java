package org.clew.ui.compare.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.engine.analysis.figure.Figure;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Table;
import org.clew.engine.replay.FailedMazes;
import org.clew.ui.chart.ChartCanvas;
import org.clew.ui.view.Selection;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.Placeholder;
import org.clew.ui.widgets.Popup;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** One topic at a time: a choice of tables above a choice of charts. */
final class TopicPage {
    /** The table takes the height that it needs, between these shares. */
    private static final double LEAST_TABLE = 0.2;

    private static final double MOST_TABLE = 0.52;

    /** GTK complains of a table with no room for its scroll bars. */
    private static final int LEAST_SIDE = 80;

    private final Site site;
    private final Combo topicChoice;
    private final Tabs tableTabs;
    private final SashForm sashes;
    private final Placeholder tablePlace;
    private final Label title;
    private final SortedTable grid;
    private final Label notes;
    private final Tabs chartTabs;
    private final ChartCanvas chart;
    private final TableExports exports;
    private List<Topic> topics = List.of();
    private String overview = "";
    private boolean hasTable;
    private boolean isSashMoved;

    TopicPage(Composite parent, Site site) {
        this.site = site;
        exports = new TableExports(site, parent);
        GridLayoutFactory.fillDefaults().spacing(0, 4).applyTo(parent);
        Composite row = Controls.sideRow(parent);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(8, 8, 6, 0)
                .spacing(10, 0)
                .applyTo(row);
        topicChoice = new Combo(row, SWT.READ_ONLY);
        topicChoice.setToolTipText("The mazes that the figures come from");
        GridDataFactory.swtDefaults().hint(300, SWT.DEFAULT).applyTo(topicChoice);
        tableTabs = new Tabs(row, this::showTable);
        sashes = new SashForm(parent, SWT.VERTICAL);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(sashes);
        tablePlace = new Placeholder(pane(), site);
        Composite upper = tablePlace.content();
        GridLayoutFactory.fillDefaults().margins(8, 2).spacing(0, 3).applyTo(upper);
        title = Controls.note(upper, "", site.palette());
        grid = new SortedTable(upper, site, this::select, this::open);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(1, 1)
                .minSize(LEAST_SIDE, LEAST_SIDE)
                .applyTo(grid.control());
        notes = Controls.note(upper, "", site.palette());
        Composite lower = pane();
        GridLayoutFactory.fillDefaults()
                .extendedMargins(4, 4, 4, 0)
                .spacing(0, 0)
                .applyTo(lower);
        chartTabs = new Tabs(lower, this::showChart);
        chart = new ChartCanvas(lower, site);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(chart.control());
    }

    void start() {
        topicChoice.addListener(SWT.Selection, _ -> showTopic());
        sashes.addListener(SWT.Resize, _ -> balance());
        sashes.layout();
        Stream.of(sashes.getChildren()).forEach(child -> child.addListener(SWT.Selection, _ -> isSashMoved = true));
        chart.control().addListener(SWT.MouseDown, _ -> chart.control().setFocus());
        Popup.on(chart.control(), this::addChartTo);
        Popup.on(grid.control(), menu -> {
            grid.selection()
                    .filter(row -> row.run().isPresent())
                    .ifPresent(row -> menu.item(
                            topic().test(row).isPresent() ? "Replay the Mazes It Failed" : "Replay Its Champion",
                            () -> open(row)));
            grid.addSortingTo(menu.submenu("Sort By"));
            addTableTo(menu);
        });
    }

    void show(List<Topic> fresh, String summary) {
        topics = fresh;
        overview = summary;
        Controls.setItems(topicChoice, fresh.stream().map(Topic::title).toList());
        showTopic();
    }

    /** Many configurations need the whole height, for the table or for the chart. */
    void addLayoutsTo(Popup menu) {
        Control alone = sashes.getMaximizedControl();
        Control upper = tablePlace.content().getParent();
        Control lower = chart.control().getParent();
        menu.choice("Table and Chart", alone == null, () -> sashes.setMaximizedControl(null));
        menu.choice("Table Alone", upper.equals(alone), () -> sashes.setMaximizedControl(upper));
        menu.choice("Chart Alone", lower.equals(alone), () -> sashes.setMaximizedControl(lower));
    }

    /** The chart if it has the focus, and otherwise the table. */
    void copy() {
        if (chart.control().isFocusControl()) {
            chart.copy();
        } else {
            table().ifPresent(exports::copy);
        }
    }

    void addExportsTo(Popup menu) {
        addTableTo(menu);
        menu.separator();
        addChartTo(menu);
    }

    private void addTableTo(Popup menu) {
        table().ifPresent(table -> exports.addTo(menu, table));
    }

    private void addChartTo(Popup menu) {
        menu.item("Copy the Chart", chart::copy);
        menu.item("Export the Chart…", chart::export);
    }

    private Optional<Table> table() {
        return grid.table().filter(_ -> hasTable);
    }

    private Composite pane() {
        Composite pane = new Composite(sashes, SWT.NONE);
        pane.setBackground(site.palette().background());
        return pane;
    }

    private Topic topic() {
        return topics.get(topicChoice.getSelectionIndex());
    }

    private void showTopic() {
        tableTabs.set(topic().facets().stream().map(facet -> facet.title).toList());
        chartTabs.set(List.copyOf(topic().charts().keySet()));
        showTable();
        showChart();
    }

    private void showTable() {
        Facet facet = topic().facets().get(tableTabs.chosen());
        hasTable = topic().table(facet).isPresent();
        topic().table(facet)
                .ifPresentOrElse(
                        table -> {
                            grid.show(table);
                            Controls.setText(title, table.title() + ". " + overview + ".");
                            Controls.setText(
                                    notes,
                                    Stream.concat(table.notes().stream(), Stream.of(advice(facet, table)))
                                            .collect(Collectors.joining(" "))
                                            .strip());
                            tablePlace.showContent();
                            tablePlace.content().layout();
                        },
                        () -> tablePlace.say(facet.otherwise));
        balance();
    }

    private String advice(Facet facet, Table table) {
        return switch (facet) {
            case SIGNIFICANCE ->
                "A is the chance that a run of the first beats a run of the second. "
                        + (table.rows().stream()
                                        .flatMap(row -> row.cells().stream())
                                        .anyMatch(Cell::isStrong)
                                ? "Bold marks a corrected p under 0.05."
                                : "No corrected p is under 0.05, so any difference here may be chance.");
            case RUNS ->
                topic().set().isPresent()
                        ? "Double-click a run to replay the mazes that it failed."
                        : "Double-click a run to replay it.";
            case SUMMARY -> "Click a heading to sort, and double-click a configuration for its runs.";
            default -> "";
        };
    }

    private void showChart() {
        List<Supplier<Figure>> charts = List.copyOf(topic().charts().values());
        Optional<Supplier<Figure>> chosen =
                charts.stream().skip(chartTabs.chosen()).findFirst();
        site.background(
                "Working out the chart",
                () -> chosen.map(Supplier::get).filter(figure -> !figure.isEmpty()),
                figure -> figure.ifPresentOrElse(
                        chart::show, () -> chart.showMessage("No finished run has a value to chart here.")));
    }

    private void balance() {
        int height = sashes.getSize().y;
        if (height > 0 && !isSashMoved) {
            int needed =
                    hasTable ? Math.max(LEAST_SIDE, grid.height()) + title.getSize().y + notes.getSize().y + 14 : 0;
            int upper = (int) Math.clamp(needed, LEAST_TABLE * height, MOST_TABLE * height);
            sashes.setWeights(upper, height - upper);
        }
    }

    private void select(Table.Row row) {
        row.run().ifPresent(run -> site.select(new Selection.Run(run.stored().path())));
    }

    private void open(Table.Row row) {
        row.run()
                .ifPresentOrElse(
                        run -> {
                            select(row);
                            topic().test(row)
                                    .ifPresent(test -> site.select(
                                            new FailedMazes(run.stored().path(), test)));
                            site.show("replay");
                        },
                        () -> row.group().ifPresent(group -> {
                            tableTabs.choose(Facet.RUNS.title);
                            grid.reveal(other -> other.group()
                                    .filter(its -> its.index() == group.index())
                                    .isPresent());
                            grid.selection().ifPresent(this::select);
                        }));
    }
}
