package org.clew.ui.compare.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.engine.analysis.Words;
import org.clew.engine.analysis.table.Cell;
import org.clew.engine.analysis.table.Column;
import org.clew.engine.analysis.table.Table;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Fonts;
import org.clew.ui.widgets.Popup;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;

/** A table on the screen, sorted by a click on a heading. Only the rows in sight are made. */
final class SortedTable {
    private static final int MEASURED_ROWS = 40;
    private static final int PADDING = 18;
    private static final int MAX_WIDTH = 340;

    private final Site site;
    private final org.eclipse.swt.widgets.Table widget;
    private SortOrder order = SortOrder.NONE;
    private @Nullable Table sorted;

    /** Each listener hears of a row: as it is selected, and on Enter or a double click. */
    SortedTable(Composite parent, Site site, Consumer<Table.Row> selected, Consumer<Table.Row> opened) {
        this.site = site;
        widget = new org.eclipse.swt.widgets.Table(parent, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION);
        widget.setHeaderVisible(true);
        widget.addListener(SWT.SetData, event -> {
            // GTK asks for rows as it removes them.
            if (sorted != null
                    && event.index >= 0
                    && event.index < sorted.rows().size()) {
                fill((TableItem) event.item, sorted.rows().get(event.index));
            }
        });
        widget.addListener(SWT.Selection, _ -> selection().ifPresent(selected));
        widget.addListener(SWT.DefaultSelection, _ -> selection().ifPresent(opened));
        site.onPalette(widget::clearAll);
    }

    Control control() {
        return widget;
    }

    /** As it is sorted. */
    Optional<Table> table() {
        return Optional.ofNullable(sorted);
    }

    Optional<Table.Row> selection() {
        return table().filter(_ -> widget.getSelectionIndex() >= 0)
                .map(table -> table.rows().get(widget.getSelectionIndex()));
    }

    /** The height that shows every row. */
    int height() {
        return widget.getHeaderHeight() + (widget.getItemCount() + 1) * (widget.getItemHeight() + 1);
    }

    void show(Table table) {
        boolean isNew = sorted == null || !sorted.columns().equals(table.columns());
        Optional<Object> selected = selection().map(SortedTable::subject);
        widget.deselectAll();
        if (isNew) {
            widget.setItemCount(0);
            Stream.of(widget.getColumns()).forEach(TableColumn::dispose);
            IntStream.range(0, table.columns().size()).forEach(index -> addColumn(table, index));
        }
        sorted = order.sort(table);
        widget.setItemCount(table.rows().size());
        widget.clearAll();
        widget.setSortColumn(order.in(table) < 0 ? null : widget.getColumn(order.in(table)));
        widget.setSortDirection(order.descending() ? SWT.DOWN : SWT.UP);
        widen(sorted);
        List<Object> subjects = sorted.rows().stream().map(SortedTable::subject).toList();
        selected.map(subjects::indexOf).ifPresent(widget::select);
    }

    /** Selects the first row that passes. */
    void reveal(Predicate<Table.Row> wanted) {
        table().ifPresent(table -> IntStream.range(0, table.rows().size())
                .filter(row -> wanted.test(table.rows().get(row)))
                .findFirst()
                .ifPresent(widget::setSelection));
    }

    void addSortingTo(Popup menu) {
        table().ifPresent(table -> IntStream.range(0, table.columns().size())
                .forEach(index ->
                        menu.check(table.columns().get(index).name(), index == order.in(table), _ -> sortBy(index))));
    }

    /** What a row is about, which outlasts new figures and a new order. */
    private static Object subject(Table.Row row) {
        return row.run()
                .<Object>map(run -> run.stored().path())
                .orElseGet(() -> row.cells().stream()
                        .takeWhile(Cell.Text.class::isInstance)
                        .toList());
    }

    private void sortBy(int index) {
        table().ifPresent(table -> {
            order = order.toggled(table, index);
            show(table);
        });
    }

    /** A heading that several columns share stands only before the first of them. */
    private void addColumn(Table table, int index) {
        Column column = table.columns().get(index);
        TableColumn heading = new TableColumn(widget, table.isText(index) ? SWT.LEFT : SWT.RIGHT);
        boolean repeats = index > 0 && table.columns().get(index - 1).group().equals(column.group());
        heading.setText(LegacyActionTools.escapeMnemonics(repeats ? column.title() : column.name()));
        heading.setToolTipText(LegacyActionTools.escapeMnemonics((column.name() + "\n" + column.meaning()).strip()));
        heading.addListener(SWT.Selection, _ -> sortBy(index));
        if (index == table.columns().size() - 1) {
            // GTK stretches the last column, which would pull its figures away from the others.
            new TableColumn(widget, SWT.LEFT).setWidth(PADDING);
        }
    }

    private void widen(Table table) {
        GC gc = new GC(widget);
        gc.setFont(Fonts.bold());
        for (int index = 0; index < table.columns().size(); index++) {
            int column = index;
            TableColumn heading = widget.getColumn(index);
            int cells = table.rows().stream()
                    .limit(MEASURED_ROWS)
                    .map(row -> row.cells().get(column).text())
                    .max(Comparator.comparingInt(String::length))
                    .map(text -> gc.stringExtent(text).x)
                    .orElse(0);
            int title = gc.stringExtent(heading.getText()).x + (heading.equals(widget.getSortColumn()) ? PADDING : 0);
            heading.setWidth(Math.max(heading.getWidth(), Math.min(MAX_WIDTH, Math.max(cells, title) + PADDING)));
        }
        gc.dispose();
    }

    private void fill(TableItem item, Table.Row row) {
        for (int column = 0; column < row.cells().size(); column++) {
            Cell cell = row.cells().get(column);
            item.setText(column, Words.printable(cell.text()));
            if (cell.isStrong()) {
                item.setFont(column, Fonts.bold());
            }
        }
        if (row.reference()) {
            item.setForeground(site.palette().muted());
        }
    }
}
