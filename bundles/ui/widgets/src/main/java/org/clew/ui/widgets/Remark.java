package org.clew.ui.widgets;

import org.clew.ui.view.Palette;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A line or two of secondary text across a grid, which takes no room while it is empty. */
public final class Remark {
    private final Label label;
    private final GridData data;

    public Remark(Composite parent, Palette palette) {
        label = new Label(parent, SWT.WRAP | SWT.CENTER);
        label.setForeground(palette.muted());
        data = GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).exclude(true).create();
        label.setLayoutData(data);
        label.setVisible(false);
    }

    public void set(String text) {
        String escaped = LegacyActionTools.escapeMnemonics(text);
        if (!escaped.equals(label.getText())) {
            label.setText(escaped);
            label.setVisible(!text.isEmpty());
            data.exclude = text.isEmpty();
            label.requestLayout();
        }
    }
}
