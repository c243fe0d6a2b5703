package org.clew.ui.compare.internal;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** A row of words, of which one is chosen. The choice is kept for whenever that word is among them. */
final class Tabs {
    private final ToolBar bar;
    private final Runnable changed;
    private List<String> titles = List.of();
    private String wanted = "";

    Tabs(Composite parent, Runnable changed) {
        this.changed = changed;
        bar = new ToolBar(parent, SWT.FLAT);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(bar);
        // An empty bar has no height, and GTK complains of the first buttons that are put into it.
        set(List.of(""));
    }

    /** The index of the chosen title. */
    int chosen() {
        return Math.max(0, titles.indexOf(wanted));
    }

    void set(List<String> fresh) {
        if (!fresh.equals(titles)) {
            titles = fresh;
            Stream.of(bar.getItems()).forEach(ToolItem::dispose);
            for (String title : titles) {
                ToolItem item = new ToolItem(bar, SWT.CHECK);
                item.setText(" " + LegacyActionTools.escapeMnemonics(title) + " ");
                item.addListener(SWT.Selection, _ -> choose(title));
            }
            bar.requestLayout();
            mark();
        }
    }

    void choose(String title) {
        wanted = title;
        mark();
        changed.run();
    }

    private void mark() {
        for (int i = 0; i < titles.size(); i++) {
            bar.getItem(i).setSelection(i == chosen());
        }
    }
}
