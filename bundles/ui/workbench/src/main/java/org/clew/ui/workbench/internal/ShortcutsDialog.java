package org.clew.ui.workbench.internal;

import java.util.List;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Lists the menu items that have shortcuts. */
final class ShortcutsDialog extends Dialog {
    private final List<Menus.Item> items;

    ShortcutsDialog(Shell parent, List<Menus.Item> items) {
        super(parent);
        this.items = items;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText("Keyboard Shortcuts");
        Composite area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(20, 16)
                .spacing(40, 5)
                .applyTo(area);
        for (Menus.Item item : items) {
            if (!item.keys().isEmpty()) {
                new Label(area, SWT.NONE).setText(item.plainLabel());
                new Label(area, SWT.NONE).setText(item.keys());
            }
        }
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, IDialogConstants.CLOSE_LABEL, true);
    }
}
