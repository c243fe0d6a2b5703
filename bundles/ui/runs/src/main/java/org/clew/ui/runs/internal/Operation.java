package org.clew.ui.runs.internal;

import org.clew.ui.view.Icon;
import org.eclipse.swt.SWT;

/** What can be done to a results folder. */
enum Operation {
    PAUSE("&Pause", Icon.PAUSE, SWT.F7),
    RESUME("&Resume", Icon.PLAY, SWT.F8),
    CANCEL("&Cancel", Icon.STOP, 0),
    EXTEND("&Extend…", Icon.EXTEND, 0),
    REPEAT("Repeat on &Fresh Seeds", Icon.DICE, 0);

    final String label;
    final Icon icon;
    final int keys;

    Operation(String label, Icon icon, int keys) {
        this.label = label;
        this.icon = icon;
        this.keys = keys;
    }
}
