package org.clew.ui.widgets;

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
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Item;
import org.eclipse.swt.widgets.Label;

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
