package org.clew.ui.editor.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.document.Scalars;
import org.clew.ui.editor.internal.model.Edits;
import org.clew.ui.editor.internal.model.Field;
import org.clew.ui.editor.internal.model.Nodes;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Controls;
import org.clew.ui.widgets.FileChoice;
import org.clew.ui.widgets.Popup;
import org.clew.ui.widgets.Texts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** One parameter in a form: its label, its control, a button to sweep it, and its meaning or its fault below. */
final class FieldRow {
    /** The key under which a control says what it edits, so that the focus can find it again in a rebuilt form. */
    static final String ROLE = "role";

    private final Site site;
    private final Draft draft;
    private final Control control;
    private final Label help;
    private Field field;
    private boolean updating;

    FieldRow(Composite grid, Site site, Draft draft, Field first) {
        this.site = site;
        this.draft = draft;
        this.field = first;
        Label label = new Label(grid, SWT.NONE);
        label.setText(field.label());
        GridDataFactory.swtDefaults().minSize(110, 0).applyTo(label);
        control = create(grid);
        control.setData(ROLE, field.path());
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(60, SWT.DEFAULT)
                .applyTo(control);
        tools(grid);
        help = Controls.note(grid, "", site.palette());
        GridDataFactory.fillDefaults()
                .span(3, 1)
                .grab(true, false)
                .hint(40, SWT.DEFAULT)
                .applyTo(help);
        GridDataFactory.swtDefaults().span(3, 1).hint(1, 6).applyTo(new Label(grid, SWT.NONE));
    }

    /** Scrolling through a form must not change the value that passes under the pointer. */
    static void ignoreWheel(Combo combo) {
        combo.addListener(SWT.MouseVerticalWheel, event -> event.doit = false);
    }

    private Control create(Composite grid) {
        if (!field.isSwept() && field.type() == ValueType.Simple.FLAG) {
            Button box = new Button(grid, SWT.CHECK);
            box.setToolTipText(field.label());
            box.addListener(SWT.Selection, _ -> typed(Boolean.toString(box.getSelection()), ""));
            return box;
        }
        if (!field.isSwept() && field.type() instanceof ValueType.Choice choice) {
            Combo combo = new Combo(grid, SWT.READ_ONLY);
            combo.setItems(choice.constants().keySet().toArray(String[]::new));
            if (field.parameter().type() instanceof ValueType.OptionalOf) {
                combo.add("", 0);
            }
            combo.addListener(SWT.Selection, _ -> typed(combo.getText(), ""));
            ignoreWheel(combo);
            return combo;
        }
        Text text = new Text(grid, SWT.BORDER);
        text.setMessage(
                field.isSwept()
                        ? "values, with commas between"
                        : Field.show(Nodes.parse(field.parameter().defaultValue())));
        text.setToolTipText(Texts.sentence(field.type().describe()));
        Texts.describe(text, () -> field.label() + ": " + text.getText());
        text.addListener(SWT.Modify, _ -> typed(text.getText(), field.path()));
        return text;
    }

    private void tools(Composite grid) {
        ToolBar tools = new ToolBar(grid, SWT.FLAT);
        if (field.takesFiles()) {
            Popup.on(tools, menu -> {
                menu.item("Choose Files…", () -> name(new FileChoice(tools, "Choose Files").openSeveral()));
                menu.item(
                        "Choose a Folder…",
                        () -> name(new FileChoice(tools, "Choose a Folder")
                                .openFolder().stream().toList()));
            });
            Controls.tool(tools, "Browse", Icon.OPEN, () -> Popup.dropDown(tools));
        } else if (Edits.canVary(field.keys())) {
            ToolItem sweep = new ToolItem(tools, SWT.CHECK);

            sweep.setImage(Icon.SWEEP.image());
            sweep.setToolTipText(
                    "Sweep " + field.keys().getLast() + ": run a configuration for each of several values");
            sweep.setSelection(field.isSwept());
            sweep.addListener(SWT.Selection, _ -> {
                control.setFocus();
                draft.edit(
                        "",
                        edits -> field.isSwept() ? edits.sweep(field.path(), Nodes.ABSENT) : edits.beginSweep(field));
            });
        } else {
            tools.dispose();
            new Label(grid, SWT.NONE);
        }
    }

    private void name(List<Path> files) {
        if (!files.isEmpty()) {
            draft.edit("", edits -> edits.set(field.keys(), draft.naming(files)));
        }
    }

    private void typed(String text, String gesture) {
        if (!updating) {
            draft.edit(
                    gesture,
                    edits -> field.isSwept()
                            ? edits.sweep(field.path(), field.read(text))
                            : edits.set(field.keys(), field.read(text)));
        }
    }

    /** Shows the field as it is now, and says whether the row may need another size. */
    boolean show(Field now) {
        field = now;
        String value = Field.show(field.value());
        updating = true;
        switch (control) {
            case Button box -> box.setSelection(field.fault().isEmpty() && !value.isEmpty() && Scalars.flag(value));
            case Combo combo -> combo.select(combo.indexOf(value.toLowerCase(Locale.ROOT)));
            // What is being typed stays as it is typed.
            case Text text when !draft.gesture().equals(field.path()) || !text.isFocusControl() -> showText(text);
            default -> {}
        }
        updating = false;
        Color colour = field.fault().isEmpty()
                ? site.palette().muted()
                : site.palette().bad();
        if (!colour.equals(help.getForeground())) {
            help.setForeground(colour);
        }
        String meaning =
                field.parameter().meaning() + (field.isSwept() ? " Swept: give the values with commas between." : "");
        return Controls.setText(help, field.fault().isEmpty() ? meaning : Texts.sentence(field.fault()));
    }

    private void showText(Text text) {
        String wanted = Field.show(field.isSwept() ? field.sweep() : field.given());
        // A comma or a space that has just been typed changes no value yet, and must not vanish.
        String typed = text.isFocusControl() ? Field.show(field.read(text.getText())) : text.getText();
        if (!wanted.equals(typed)) {
            text.setText(wanted);
            text.setSelection(wanted.length());
        }
    }
}
