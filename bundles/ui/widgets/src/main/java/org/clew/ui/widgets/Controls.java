package org.clew.ui.widgets;

import java.util.List;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Palette;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.AbstractColumnLayout;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.CellLabelProvider;
import org.eclipse.jface.viewers.ColumnViewer;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.jface.viewers.ViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Item;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** Short ways to make the usual controls, for a parent with a {@code GridLayout}. */
public final class Controls {
    private Controls() {}

    /** A label that takes the row's width and wraps in it. */
    public static Label paragraph(Composite parent, String text) {
        Label label = new Label(parent, SWT.WRAP);
        setText(label, text);
        GridDataFactory.fillDefaults().grab(true, false).hint(40, SWT.DEFAULT).applyTo(label);
        return label;
    }

    /** A paragraph of secondary text. */
    public static Label note(Composite parent, String text, Palette palette) {
        Label label = paragraph(parent, text);
        label.setForeground(palette.muted());
        label.setFont(Fonts.small());
        return label;
    }

    /** Sets a label's text with no mnemonic, and says whether it changed. */
    public static boolean setText(Label label, String text) {
        String escaped = LegacyActionTools.escapeMnemonics(text);
        boolean changed = !escaped.equals(label.getText());
        if (changed) {
            label.setText(escaped);
        }
        return changed;
    }

    public static Button button(Composite parent, String text, Runnable task) {
        Button button = new Button(parent, SWT.PUSH);
        button.setText(text);
        button.addListener(SWT.Selection, _ -> task.run());
        return button;
    }

    /** A composite that takes the width of its row, with a grid that has no margins. */
    public static Composite row(Composite parent, int columns) {
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(columns).spacing(8, 4).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        return row;
    }

    /** A row of settings that the Tab key reaches, but that leaves the focus to the content when its view is activated. */
    public static Composite sideRow(Composite parent) {
        Composite row = new Composite(parent, SWT.NONE) {
            @Override
            public boolean setFocus() {
                return false;
            }
        };
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(row);
        return row;
    }

    /** Adds a button with no text to a toolbar. */
    public static ToolItem tool(ToolBar bar, String tooltip, Icon icon, Runnable task) {
        ToolItem item = new ToolItem(bar, SWT.PUSH);
        item.setToolTipText(tooltip);
        item.setImage(icon.image());
        item.addListener(SWT.Selection, _ -> task.run());
        return item;
    }

    /** Gives a combo other items. It keeps its choice if that is among them, and otherwise takes the first. */
    public static void setItems(Combo combo, List<String> items) {
        if (!items.equals(List.of(combo.getItems()))) {
            int chosen = items.indexOf(combo.getText());
            combo.setItems(items.toArray(String[]::new));
            combo.select(Math.max(0, chosen));
            combo.requestLayout();
        }
    }

    /** Puts data of a transfer's type on the clipboard. */
    public static void copy(Display display, Object data, Transfer transfer) {
        Clipboard clipboard = new Clipboard(display);
        clipboard.setContents(new Object[] {data}, new Transfer[] {transfer});
        clipboard.dispose();
    }

    /** A line across the row, in the colour of borders. */
    public static void rule(Composite parent, Palette palette) {
        Composite line = new Composite(parent, SWT.NO_FOCUS);
        line.setBackground(palette.border());
        GridDataFactory.fillDefaults().grab(true, false).hint(1, 1).applyTo(line);
    }

    public static void disposeChildren(Composite parent) {
        for (Control child : parent.getChildren()) {
            child.dispose();
        }
    }

    /** Adds a column to a tree or table whose parent has a column layout. */
    public static void column(ColumnViewer viewer, String title, int weight, CellLabelProvider labels) {
        AbstractColumnLayout layout =
                (AbstractColumnLayout) viewer.getControl().getParent().getLayout();
        ViewerColumn column = viewer instanceof TreeViewer tree
                ? new TreeViewerColumn(tree, SWT.NONE)
                : new TableViewerColumn((TableViewer) viewer, SWT.NONE);
        Item header = column instanceof TreeViewerColumn ofTree
                ? ofTree.getColumn()
                : ((TableViewerColumn) column).getColumn();
        header.setText(title);
        column.setLabelProvider(labels);
        layout.setColumnData(header, new ColumnWeightData(weight));
    }
}
