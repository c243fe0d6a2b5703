package org.clew.ui.editor.internal;

import java.util.List;
import java.util.function.Consumer;
import org.clew.engine.catalog.PluginInfo;
import org.clew.ui.editor.internal.model.Edits;
import org.clew.ui.editor.internal.model.Nodes;
import org.clew.ui.editor.internal.model.Stage;
import org.clew.ui.widgets.FileChoice;
import org.clew.ui.widgets.Popup;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;

/**
 * What can be done to a stage, from its card or its form.
 *
 * @param selector selects the stage at a path
 */
record StageActions(Draft draft, Consumer<String> selector) {
    private static final String NEW_SET = "{size: 10x10, count: 100}";

    void choose(Stage stage, PluginInfo plugin) {
        stage.slot()
                .filter(slot -> !slot.id().equals(plugin.id()))
                .ifPresent(slot -> draft.edit("", edits -> edits.set(stage.keys(), slot.with(plugin))));
        selector.accept(stage.path());
    }

    void addChoicesTo(Popup menu, Stage stage) {
        addPluginsTo(menu, stage, plugin -> choose(stage, plugin));
    }

    void addComparisonsTo(Popup menu, Stage stage) {
        Stage.Slot slot = stage.slot().orElseThrow();
        addPluginsTo(menu, stage, plugin -> {
            String name = draft.edits().freeName(plugin.id());
            draft.edit("", edits -> edits.addRival(stage, plugin).document());
            draft.showVariant(name);
        });
        List<PluginInfo> others = slot.fitting().stream()
                .filter(plugin -> !plugin.id().equals(slot.id()))
                .toList();
        if (others.size() > 1) {
            menu.separator();
            menu.item("All of These", () -> compareAll(stage, others));
        }
    }

    private void compareAll(Stage stage, List<PluginInfo> plugins) {
        draft.edit("", edits -> {
            Edits grown = edits;
            for (PluginInfo plugin : plugins) {
                grown = grown.addRival(stage, plugin);
            }
            return grown.document();
        });
    }

    void remove(Stage stage) {
        draft.edit("", edits -> edits.set(stage.keys(), Nodes.ABSENT));
    }

    void addTest() {
        String name = draft.edits().freeTestName("unseen");
        draft.edit("", edits -> edits.set(List.of("tests", name), Nodes.parse(NEW_SET)));
        selector.accept("tests." + name);
    }

    /** Adds a test set of the mazes in a folder, named after it. */
    void addTestFolder(Control owner) {
        new FileChoice(owner, "Choose a Folder of Mazes").openFolder().ifPresent(folder -> {
            // A dot in a name would read as a step of a path.
            String name = draft.edits()
                    .freeTestName(String.valueOf(folder.getFileName()).replace('.', '-'));
            draft.edit("", edits -> edits.set(List.of("tests", name, "files"), draft.naming(List.of(folder))));
            selector.accept("tests." + name);
        });
    }

    void addSelectionSet() {
        draft.edit("", edits -> edits.set(List.of("selection"), Nodes.parse(NEW_SET)));
        selector.accept("selection");
    }

    void renameTest(Shell shell, Stage stage) {
        String old = stage.keys().getLast();
        NameDialog.ask(shell, "Rename Test Set", old, draft.edits()::freeTestName)
                .ifPresent(name -> {
                    draft.edit("", edits -> edits.renameTest(old, name));
                    selector.accept("tests." + name);
                });
    }

    private static void addPluginsTo(Popup menu, Stage stage, Consumer<PluginInfo> then) {
        stage.slot().ifPresent(slot -> {
            for (PluginInfo plugin : slot.fitting()) {
                MenuItem item = menu.item(plugin.id(), () -> then.accept(plugin));
                item.setToolTipText(plugin.about().summary());
                item.setEnabled(!plugin.id().equals(slot.id()));
            }
        });
    }
}
