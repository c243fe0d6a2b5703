package org.clew.uitests.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.TabFolder;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/** Lists what is on the screen, one widget a line: view, kind, text, state and bounds, with tabs between. */
final class Census {
    private final Display display;
    private final List<Menu> openMenus = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private @Nullable Widget armed;

    Census(Display display) {
        this.display = display;
        display.addFilter(SWT.Arm, event -> armed = event.widget);
        display.addFilter(SWT.Hide, event -> openMenus.removeIf(event.widget::equals));
        display.addFilter(SWT.Show, event -> {
            if (event.widget instanceof Menu menu) {
                openMenus.add(menu);
            }
        });
    }

    List<String> take() {
        lines.clear();
        for (Shell shell : display.getShells()) {
            visit(shell, "");
        }
        openMenus.removeIf(Menu::isDisposed);
        for (Menu menu : openMenus) {
            for (MenuItem item : menu.getItems()) {
                add(
                        "",
                        "MenuItem",
                        item.getText().split("\t", 2)[0].replace("&", ""),
                        item.isEnabled(),
                        item.equals(armed),
                        new Rectangle(0, 0, 0, 0));
            }
        }
        return List.copyOf(lines);
    }

    private void visit(Control control, String outerView) {
        if (!control.isVisible() || control.getSize().x == 0 || control.getSize().y == 0) {
            return;
        }
        String view = control.getData("view") instanceof String id ? id : outerView;
        Class<?> type = control.getClass();
        while (!type.getName().startsWith("org.eclipse.swt.")) {
            type = type.getSuperclass();
        }
        boolean selected = control instanceof Button button
                ? button.getSelection()
                : control.equals(control instanceof Shell ? display.getActiveShell() : display.getFocusControl());
        Rectangle bounds = control instanceof Shell shell
                ? display.map(shell, null, shell.getClientArea())
                : display.map(control.getParent(), null, control.getBounds());
        add(view, type.getSimpleName(), text(control), control.isEnabled(), selected, bounds);
        items(control, view);
        if (control instanceof Composite composite) {
            for (Control child : composite.getChildren()) {
                visit(child, view);
            }
        }
    }

    private static String text(Control control) {
        if (control.getData("description") instanceof Supplier<?> description) {
            return String.valueOf(description.get());
        }
        return switch (control) {
            case Shell shell -> shell.getText();
            case Label label -> label.getText();
            case CLabel label -> Objects.toString(label.getText(), "");
            case Link link -> link.getText().replaceAll("</?a[^>]*>", "");
            case Button button ->
                button.getText().isEmpty()
                        ? Objects.toString(button.getToolTipText(), "")
                        : button.getText().replace("&", "");
            case Text text -> text.getText().isEmpty() ? text.getMessage() : text.getText();
            case StyledText text -> text.getText();
            case Combo combo -> combo.getText();
            case Spinner spinner -> spinner.getText();
            case Scale scale -> Integer.toString(scale.getSelection());
            default -> Objects.toString(control.getToolTipText(), "");
        };
    }

    private void items(Control control, String view) {
        switch (control) {
            case ToolBar bar ->
                Arrays.stream(bar.getItems())
                        .forEach(item -> add(
                                view,
                                "ToolItem",
                                item.getText().isEmpty() ? Objects.toString(item.getToolTipText(), "") : item.getText(),
                                item.isEnabled(),
                                item.getSelection(),
                                display.map(bar, null, item.getBounds())));
            case CTabFolder folder ->
                Arrays.stream(folder.getItems())
                        .filter(CTabItem::isShowing)
                        .forEach(item -> add(
                                view,
                                "Tab",
                                item.getText(),
                                true,
                                item.equals(folder.getSelection()),
                                display.map(folder, null, item.getBounds())));
            case TabFolder folder ->
                Arrays.stream(folder.getItems())
                        .forEach(item -> add(
                                view,
                                "Tab",
                                item.getText(),
                                true,
                                List.of(folder.getSelection()).contains(item),
                                display.map(folder, null, item.getBounds())));
            case Table table -> rows(table, view);
            case Tree tree -> rows(tree, tree.getItems(), view);
            default -> {}
        }
    }

    /** Only the rows in sight, since asking a virtual table for the others would fill them. */
    private void rows(Table table, String view) {
        int end = Math.min(table.getItemCount(), table.getTopIndex() + table.getSize().y / table.getItemHeight() + 1);
        for (int index = table.getTopIndex(); index < end; index++) {
            TableItem row = table.getItem(index);
            add(
                    view,
                    "Row",
                    cells(table.getColumnCount(), row::getText),
                    true,
                    table.isSelected(index),
                    display.map(table, null, row.getBounds(0)));
        }
    }

    private void rows(Tree tree, TreeItem[] rows, String view) {
        for (TreeItem row : rows) {
            add(
                    view,
                    "Row",
                    cells(tree.getColumnCount(), row::getText),
                    true,
                    List.of(tree.getSelection()).contains(row),
                    display.map(tree, null, row.getBounds(0)));
            if (row.getExpanded()) {
                rows(tree, row.getItems(), view);
            }
        }
    }

    private static String cells(int columns, IntFunction<String> cell) {
        return IntStream.range(0, Math.max(1, columns)).mapToObj(cell).collect(Collectors.joining(" | "));
    }

    private void add(String view, String kind, String text, boolean enabled, boolean selected, Rectangle at) {
        String oneLine = text.replace('\t', ' ').replace("\r", "").replace('\n', '¶');
        lines.add(Stream.of(view, kind, oneLine, enabled, selected, at.x, at.y, at.width, at.height)
                .map(String::valueOf)
                .collect(Collectors.joining("\t")));
    }
}
