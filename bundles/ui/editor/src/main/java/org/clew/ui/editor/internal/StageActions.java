package org.clew.ui.editor.internal;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.clew.engine.catalog.PluginInfo;
import org.clew.ui.editor.internal.model.Edits;
import org.clew.ui.editor.internal.model.Nodes;
import org.clew.ui.editor.internal.model.Stage;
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

    /** Adds a variant with another plugin in this stage, named after that plugin. */
    void compare(Stage stage, PluginInfo plugin) {
        Stage.Slot slot = stage.slot().orElseThrow();
        String name = draft.edits().freeName(plugin.id());
        draft.edit(
                "", edits -> new Edits(edits.addVariant(name, slot.id()), name).set(stage.keys(), slot.with(plugin)));
        draft.showVariant(name);
    }

    void remove(Stage stage) {
        draft.edit("", edits -> edits.set(stage.keys(), Nodes.ABSENT));
    }

    void addTest() {
        String name = draft.edits().freeTestName("unseen");
        draft.edit("", edits -> edits.set(List.of("tests", name), Nodes.parse(NEW_SET)));
        selector.accept("tests." + name);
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

    /** Gives a control a menu of the plugins that fit a stage, and returns what drops it down. */
    static Runnable offer(Control owner, Supplier<Stage> stage, Consumer<PluginInfo> then) {
        Popup.on(
                owner,
                menu -> stage.get().slot().ifPresent(slot -> {
                    for (PluginInfo plugin : slot.fitting()) {
                        MenuItem item = menu.item(plugin.id(), () -> then.accept(plugin));
                        item.setToolTipText(plugin.about().summary());
                        item.setEnabled(!plugin.id().equals(slot.id()));
                    }
                }));
        return () -> {
            owner.getMenu().setLocation(owner.toDisplay(0, owner.getSize().y));
            owner.getMenu().setVisible(stage.get().slot().isPresent());
        };
    }
}
