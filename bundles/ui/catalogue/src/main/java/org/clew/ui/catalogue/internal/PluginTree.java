package org.clew.ui.catalogue.internal;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.PluginInfo;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.Texts;
import org.clew.ui.widgets.TreeContent;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** A search field over a tree of kinds and plugins. A plugin can be dragged from it to the experiment editor. */
final class PluginTree {
    private final Text search;
    private final TreeViewer viewer;
    private final Map<String, List<PluginInfo>> byKind = new TreeMap<>();
    private List<PluginInfo> plugins = List.of();

    PluginTree(Composite parent, Site site) {
        Composite frame = new Composite(parent, SWT.NONE);
        frame.setBackground(site.palette().background());
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(frame);
        Composite top = Controls.row(frame, 1);
        GridLayoutFactory.fillDefaults().margins(8, 8).applyTo(top);
        search = new Text(top, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        search.setMessage("Search plugins");
        GridDataFactory.fillDefaults().grab(true, false).applyTo(search);
        viewer = new TreeViewer(frame, SWT.SINGLE | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(viewer.getTree());
        viewer.setContentProvider(new TreeContent(
                element -> element instanceof String kind ? byKind.getOrDefault(kind, List.of()) : List.of()));
        viewer.setLabelProvider(LabelProvider.createTextImageProvider(
                element -> element instanceof PluginInfo plugin ? plugin.id() : Texts.title((String) element),
                element -> element instanceof PluginInfo ? Icon.PLUGIN.image() : null));
        search.addListener(SWT.Modify, _ -> {
            viewer.collapseAll();
            filter();
        });
        search.addListener(SWT.KeyDown, event -> {
            if (event.keyCode == SWT.ARROW_DOWN) {
                viewer.getTree().setFocus();
            }
        });
        allowDragging();
    }

    void onSelection(Consumer<Optional<PluginInfo>> listener) {
        viewer.addSelectionChangedListener(_ -> listener.accept(selected()));
    }

    void show(Catalog catalog) {
        plugins = catalog.plugins();
        filter();
    }

    private Optional<PluginInfo> selected() {
        return viewer.getStructuredSelection().getFirstElement() instanceof PluginInfo plugin
                ? Optional.of(plugin)
                : Optional.empty();
    }

    private void filter() {
        List<String> words = Pattern.compile("\\s+")
                .splitAsStream(search.getText().strip().toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
        Object[] expanded = viewer.getExpandedElements();
        byKind.clear();
        byKind.putAll(plugins.stream()
                .filter(plugin -> words.stream().allMatch(searchable(plugin)::contains))
                .collect(Collectors.groupingBy(PluginInfo::kind)));
        viewer.setInput(List.copyOf(byKind.keySet()));
        viewer.setExpandedElements(words.isEmpty() ? expanded : byKind.keySet().toArray());
    }

    private static String searchable(PluginInfo plugin) {
        return String.join(
                        " ",
                        plugin.kind(),
                        plugin.id(),
                        plugin.about().summary(),
                        plugin.about().source())
                .toLowerCase(Locale.ROOT);
    }

    private void allowDragging() {
        LocalSelectionTransfer transfer = LocalSelectionTransfer.getTransfer();
        viewer.addDragSupport(DND.DROP_COPY, new Transfer[] {transfer}, new DragSourceAdapter() {
            @Override
            public void dragStart(DragSourceEvent event) {
                event.doit = selected().isPresent();
                event.image = Icon.PLUGIN.image();
                transfer.setSelection(viewer.getSelection());
            }

            @Override
            public void dragFinished(DragSourceEvent event) {
                transfer.setSelection(null);
            }
        });
    }
}
