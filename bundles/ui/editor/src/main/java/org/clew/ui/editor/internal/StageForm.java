package org.clew.ui.editor.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.engine.catalog.PluginInfo;
import org.clew.ui.editor.internal.model.Edits;
import org.clew.ui.editor.internal.model.Outline;
import org.clew.ui.editor.internal.model.Stage;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.Fonts;
import org.clew.ui.widgets.Popup;
import org.clew.ui.widgets.ScrolledPage;
import org.clew.ui.widgets.Texts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The form of one stage, made from the declarations of its plugin. */
final class StageForm {
    private final Site site;
    private final Draft draft;
    private final StageActions actions;
    private final ScrolledPage page;
    private final List<FieldRow> rows = new ArrayList<>();
    private List<Object> shape = List.of();
    private Optional<Stage> shown = Optional.empty();

    StageForm(Composite parent, Site site, Draft draft, StageActions actions) {
        this.site = site;
        this.draft = draft;
        this.actions = actions;
        page = new ScrolledPage(parent, 16);
        page.control().setBackground(site.palette().background());
        page.content().setBackground(site.palette().background());
    }

    static boolean isTestSet(Stage stage) {
        return stage.keys().size() == 2 && stage.keys().getFirst().equals("tests");
    }

    private static boolean hasSelectionSet(Stage stage) {
        return stage.parts().stream().anyMatch(part -> part.path().equals("selection"));
    }

    /** Keeps its widgets, and so the focus, for as long as the stage keeps its fields. */
    void show(Outline outline, Stage stage) {
        shown = Optional.of(stage);
        List<Object> now = List.of(
                stage.keys(),
                stage.isRemovable(),
                hasSelectionSet(stage),
                outline.variant(),
                stage.slot().map(slot -> List.of(slot.id(), slot.fitting(), slot.fault())),
                stage.fields().stream()
                        .map(field -> List.of(field.keys(), field.isSwept()))
                        .toList());
        boolean changed = !now.equals(shape);
        if (changed) {
            shape = now;
            build(stage, outline.variant());
        }
        for (int i = 0; i < rows.size(); i++) {
            changed |= rows.get(i).show(stage.fields().get(i));
        }
        if (changed) {
            page.reflow();
        }
    }

    private void build(Stage stage, String variant) {
        List<Control> focused =
                Stream.ofNullable(page.control().getDisplay().getFocusControl()).toList();
        Optional<Object> focus = focused.stream()
                .map(control -> control.getData(FieldRow.ROLE))
                .filter(Objects::nonNull)
                .findFirst();
        page.clear();
        rows.clear();
        Composite content = page.content();
        Controls.paragraph(content, stage.caption()).setFont(Fonts.heading());
        boolean isShared = !variant.isEmpty() && !stage.keys().isEmpty() && !Edits.canVary(stage.keys());
        Controls.note(content, stage.meaning() + (isShared ? " All variants share this." : ""), site.palette());
        stage.slot().ifPresent(slot -> chooser(stage, slot));
        if (!stage.fields().isEmpty()) {
            Controls.rule(content, site.palette());
            Composite grid = Controls.row(content, 3);
            GridLayoutFactory.fillDefaults()
                    .numColumns(3)
                    .extendedMargins(0, 0, 4, 0)
                    .spacing(8, 2)
                    .applyTo(grid);
            stage.fields().forEach(field -> rows.add(new FieldRow(grid, site, draft, field)));
        }
        buttons(stage);
        focus.ifPresent(role -> refocus(content, role));
    }

    private static void refocus(Control control, Object role) {
        if (role.equals(control.getData(FieldRow.ROLE))) {
            control.setFocus();
        } else if (control instanceof Composite composite) {
            Stream.of(composite.getChildren()).forEach(child -> refocus(child, role));
        }
    }

    private void chooser(Stage stage, Stage.Slot slot) {
        Composite row = Controls.row(page.content(), 2);
        Combo plugins = new Combo(row, SWT.READ_ONLY);
        plugins.setData(FieldRow.ROLE, stage.path() + ".type");
        GridDataFactory.fillDefaults().grab(true, false).hint(80, SWT.DEFAULT).applyTo(plugins);
        plugins.setItems(slot.fitting().stream().map(PluginInfo::id).toArray(String[]::new));
        slot.plugin().ifPresent(plugin -> plugins.select(slot.fitting().indexOf(plugin)));
        plugins.addListener(
                SWT.Selection,
                _ -> actions.choose(shown.orElseThrow(), slot.fitting().get(plugins.getSelectionIndex())));
        FieldRow.ignoreWheel(plugins);
        if (Edits.canVary(stage.keys()) && slot.fitting().size() > 1) {
            Button compare = new Button(row, SWT.PUSH);
            compare.setText("Compare with…");
            compare.setToolTipText("Add a variant that has another plugin here, to run beside this one");
            GridDataFactory.fillDefaults().applyTo(compare);
            Popup.on(compare, menu -> actions.addComparisonsTo(menu, shown.orElseThrow()));
            compare.addListener(SWT.Selection, _ -> Popup.dropDown(compare));
        }
        if (!slot.fault().isEmpty()) {
            Controls.paragraph(page.content(), Texts.sentence(slot.fault()))
                    .setForeground(site.palette().bad());
        }
        slot.plugin().ifPresent(plugin -> {
            Controls.paragraph(page.content(), plugin.about().summary());
            if (!plugin.about().source().isEmpty()) {
                Controls.note(page.content(), plugin.about().source(), site.palette());
            }
        });
    }

    private void buttons(Stage stage) {
        Composite row = Controls.row(page.content(), isTestSet(stage) ? 2 : 1);
        if (stage.path().equals("tests")) {
            Controls.button(row, "Add a Test Set", actions::addTest);
            Controls.button(row, "Add a Folder of Mazes…", () -> actions.addTestFolder(row))
                    .setToolTipText("A test set of your own maze files");
            if (!hasSelectionSet(stage)) {
                Controls.button(row, "Add a Selection Set", actions::addSelectionSet)
                        .setToolTipText("Mazes on which the champion is chosen from the final population");
            }
        }
        if (isTestSet(stage)) {
            Controls.button(row, "Rename…", () -> actions.renameTest(row.getShell(), stage));
        }
        if (stage.isRemovable()) {
            Controls.button(row, "Remove", () -> actions.remove(stage));
        }
        Stream.of(row.getChildren()).forEach(GridDataFactory.fillDefaults()::applyTo);
        if (row.getChildren().length == 0) {
            row.dispose();
        }
    }
}
