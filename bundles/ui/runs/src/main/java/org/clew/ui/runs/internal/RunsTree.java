package org.clew.ui.runs.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.engine.store.RunState;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Palette;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.Shapes;
import org.clew.ui.widgets.TreeContent;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.IElementComparer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.TreePath;
import org.eclipse.jface.viewers.TreeSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.TreeItem;

/** Results folders, their configurations and their runs, each with its progress. */
final class RunsTree {
    private static final int FEW = 4;

    private final TreeViewer viewer;
    private final List<Entry> roots = new ArrayList<>();
    private boolean updating;

    RunsTree(Composite parent, Site site, Consumer<List<Path>> onSelection) {
        Composite frame = new Composite(parent, SWT.NONE);
        frame.setLayout(new TreeColumnLayout());
        GridDataFactory.fillDefaults().grab(true, true).applyTo(frame);
        viewer = new TreeViewer(frame, SWT.MULTI | SWT.FULL_SELECTION | SWT.V_SCROLL | SWT.NO_SCROLL);
        viewer.setUseHashlookup(true);
        viewer.setComparer(new ByPath());
        viewer.setContentProvider(new TreeContent(entry -> ((Entry) entry).children()));
        Controls.column(
                viewer,
                "Experiment",
                58,
                ColumnLabelProvider.createTextImageProvider(
                        entry -> ((Entry) entry).name(),
                        entry -> icon(((Entry) entry).state()).image()));
        Controls.column(
                viewer, "Progress", 42, ColumnLabelProvider.createTextProvider(entry -> ((Entry) entry).note()));
        viewer.getTree().setHeaderVisible(true);

        viewer.setInput(roots);
        viewer.getTree().addListener(SWT.PaintItem, event -> paintProgress(event, site.palette()));
        viewer.addSelectionChangedListener(event -> {
            if (!updating) {
                onSelection.accept(Stream.of(event.getStructuredSelection().toArray())
                        .map(entry -> ((Entry) entry).path())
                        .toList());
            }
        });
        viewer.addOpenListener(event -> {
            if (((IStructuredSelection) event.getSelection()).getFirstElement() instanceof Entry entry) {
                site.show(entry.children().isEmpty() ? "replay" : "compare");
            }
        });
    }

    Control control() {
        return viewer.getTree();
    }

    void show(List<Entry> entries, List<Entry> chosen) {
        updating = true;
        try {
            Set<Entry> before = new HashSet<>(roots);
            boolean sameRows = paths(roots).equals(paths(entries));
            roots.clear();
            roots.addAll(entries);
            if (sameRows) {
                entries.stream().filter(entry -> !before.contains(entry)).forEach(viewer::refresh);
            } else {
                viewer.refresh();
                // The configurations are what one compares, so a short list shows them.
                entries.stream()
                        .filter(entry -> entries.size() <= FEW
                                && !paths(List.copyOf(before)).contains(entry.path()))
                        .forEach(entry -> viewer.expandToLevel(entry, 1));
            }
            select(chosen);
            // A job's row is there before its configurations are.
            chosen.stream()
                    .filter(entry -> before.stream()
                            .anyMatch(old -> old.path().equals(entry.path())
                                    && old.children().isEmpty()))
                    .forEach(entry -> viewer.expandToLevel(entry, 1));
        } finally {
            updating = false;
        }
    }

    private void select(List<Entry> chosen) {
        List<Entry> selected = Stream.of(viewer.getStructuredSelection().toArray())
                .map(Entry.class::cast)
                .toList();
        if (!paths(selected).equals(paths(chosen))) {
            viewer.setSelection(
                    new TreeSelection(
                            chosen.stream().map(this::treePath).toArray(TreePath[]::new), viewer.getComparer()),
                    true);
            chosen.stream().filter(roots::contains).limit(1).forEach(entry -> viewer.expandToLevel(entry, 1));
        }
    }

    private TreePath treePath(Entry entry) {
        return new TreePath(roots.stream()
                .flatMap(Entry::walk)
                .filter(above -> entry.path().startsWith(above.path()))
                .toArray());
    }

    private static Set<Path> paths(List<Entry> entries) {
        return entries.stream().map(Entry::path).collect(Collectors.toSet());
    }

    private void paintProgress(Event event, Palette palette) {
        if (event.index == 1
                && event.item.getData() instanceof Entry entry
                && !entry.isFinished()
                && entry.share() > 0) {
            Rectangle cell = ((TreeItem) event.item).getBounds(1);
            Color colour = entry.state() == RunState.RUNNING ? palette.good() : palette.warning();
            Shapes.progress(
                    event.gc,
                    new Rectangle(cell.x + 2, event.y + event.height - 4, cell.width - 10, 3),
                    entry.share(),
                    colour,
                    palette);
        }
    }

    private static Icon icon(RunState state) {
        return switch (state) {
            case WAITING -> Icon.CLOCK;
            case RUNNING -> Icon.PLAY;
            case STOPPED -> Icon.PAUSE;
            case FAILED -> Icon.ERROR;
            case FINISHED -> Icon.CHECK;
        };
    }

    /** An entry is the same row from one survey to the next if its folder is. */
    private static final class ByPath implements IElementComparer {
        @Override
        public boolean equals(Object first, Object second) {
            return key(first).equals(key(second));
        }

        @Override
        public int hashCode(Object element) {
            return key(element).hashCode();
        }

        private static Object key(Object element) {
            return element instanceof Entry entry ? entry.path() : "";
        }
    }
}
