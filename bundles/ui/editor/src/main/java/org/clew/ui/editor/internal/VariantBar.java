package org.clew.ui.editor.internal;

import java.util.List;
import java.util.stream.Stream;
import org.clew.engine.analysis.Words;
import org.clew.ui.editor.internal.model.Edits;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;

/** Chooses the variant that the diagram shows and edits, and adds, renames and removes variants. */
final class VariantBar {
    private static final String BASE = "All variants";

    private final Draft draft;
    private final Combo choice;
    private final ToolBar tools;
    private final Label hint;

    VariantBar(Composite parent, Site site, Draft draft) {
        this.draft = draft;
        Composite row = Controls.row(parent, 4);
        new Label(row, SWT.NONE).setText("Editing");
        choice = new Combo(row, SWT.READ_ONLY);
        GridDataFactory.swtDefaults().hint(200, SWT.DEFAULT).applyTo(choice);
        choice.addListener(
                SWT.Selection, _ -> draft.showVariant(choice.getSelectionIndex() <= 0 ? "" : choice.getText()));
        tools = new ToolBar(row, SWT.FLAT | SWT.RIGHT);
        Controls.tool(tools, "Add a variant: a named set of changes, run beside the others", Icon.ADD, this::add)
                .setText("Variant");
        Controls.tool(tools, "Rename this variant", Icon.EDIT, this::rename);
        Controls.tool(tools, "Remove this variant", Icon.DELETE, () -> draft.edit("", Edits::removeVariant));
        hint = Controls.note(row, "", site.palette());
        ((GridData) hint.getLayoutData()).verticalAlignment = SWT.CENTER;
    }

    void update() {
        choice.setEnabled(draft.outline().isPresent());
        tools.setEnabled(draft.outline().isPresent());
        draft.outline().ifPresent(outline -> {
            List<String> items = Stream.concat(
                            Stream.of(outline.variants().isEmpty() ? "The experiment" : BASE),
                            outline.variants().stream())
                    .toList();
            Controls.setItems(choice, items);
            boolean isVariant = !outline.variant().isEmpty();
            choice.select(outline.variants().indexOf(outline.variant()) + 1);
            tools.getItem(1).setEnabled(isVariant);
            tools.getItem(2).setEnabled(isVariant);
            if (Controls.setText(
                    hint,
                    isVariant
                            ? "Changes apply to this variant alone."
                            : outline.variants().isEmpty()
                                    ? ""
                                    : Words.count(outline.variants().size(), "variant")
                                            + " start from these settings.")) {
                hint.requestLayout();
            }
        });
    }

    private void add() {
        String name = draft.edits().freeName("variant");
        draft.edit("", edits -> edits.addVariant(name, "base"));
        draft.showVariant(name);
    }

    private void rename() {
        Edits now = draft.edits();
        NameDialog.ask(choice.getShell(), "Rename Variant", now.variant(), now::freeName)
                .ifPresent(name -> {
                    draft.edit("", edits -> edits.renameVariant(name));
                    draft.showVariant(name);
                });
    }
}
