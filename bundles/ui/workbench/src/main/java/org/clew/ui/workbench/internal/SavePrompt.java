package org.clew.ui.workbench.internal;

import java.util.Collection;
import org.clew.ui.view.Command;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.ISaveHandler;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** Asks before a view with unsaved edits closes, and keeps it open unless they are saved or given up. */
final class SavePrompt implements ISaveHandler {

    @Override
    public boolean save(MPart part, boolean confirm) {
        if (!part.isDirty() || !(part.getObject() instanceof ViewPart view)) {
            return true;
        }
        Save answer = confirm ? promptToSave(part) : Save.YES;
        if (answer != Save.YES) {
            return answer == Save.NO;
        }
        view.handler(Command.SAVE).ifPresent(Runnable::run);
        Display display = Display.getCurrent();
        while (part.isDirty() && view.isBusy()) {
            if (!display.readAndDispatch()) {
                display.sleep();
            }
        }
        return !part.isDirty();
    }

    @Override
    public boolean saveParts(Collection<MPart> parts, boolean confirm) {
        return parts.stream().allMatch(part -> save(part, confirm));
    }

    @Override
    public Save promptToSave(MPart part) {
        String question = "Save the changes to " + part.getLabel() + "?";
        Shell shell = ((Control) part.getWidget()).getDisplay().getActiveShell();
        return switch (MessageDialog.open(
                MessageDialog.QUESTION, shell, "Unsaved changes", question, SWT.NONE, "&Save", "&Discard", "Cancel")) {
            case 0 -> Save.YES;
            case 1 -> Save.NO;
            default -> Save.CANCEL;
        };
    }

    @Override
    public Save[] promptToSave(Collection<MPart> parts) {
        return parts.stream().map(this::promptToSave).toArray(Save[]::new);
    }
}
