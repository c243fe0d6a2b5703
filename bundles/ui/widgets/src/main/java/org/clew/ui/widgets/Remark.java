package org.clew.ui.widgets;

import org.clew.ui.view.Palette;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A centred note across a grid, which takes no room while it is empty. */
public final class Remark {
    private final Label label;

    public Remark(Composite parent, Palette palette) {
        label = Controls.note(parent, "", palette);
        label.setAlignment(SWT.CENTER);
        setShown(false);
    }

    public void set(String text) {
        if (Controls.setText(label, text)) {
            setShown(!text.isEmpty());
            label.requestLayout();
        }
    }

    private void setShown(boolean shown) {
        label.setVisible(shown);
        ((GridData) label.getLayoutData()).exclude = !shown;
    }
}
