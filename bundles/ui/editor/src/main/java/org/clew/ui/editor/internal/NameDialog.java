package org.clew.ui.editor.internal;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.clew.engine.catalog.Names;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Shell;

/** Asks for a new name. */
final class NameDialog {
    private NameDialog() {}

    /** @param freeName gives a name back unchanged if nothing has it yet */
    static Optional<String> ask(Shell shell, String title, String old, UnaryOperator<String> freeName) {
        InputDialog dialog = new InputDialog(shell, title, "Name", old, typed -> {
            String name = typed.strip();
            if (name.isEmpty()) {
                return "Give a name.";
            }
            return Names.same(name, old) || freeName.apply(name).equals(name) ? null : "That name is taken.";
        });
        return dialog.open() == Window.OK ? Optional.of(dialog.getValue().strip()) : Optional.empty();
    }
}
