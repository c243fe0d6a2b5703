package org.clew.ui.view;

import java.util.function.BooleanSupplier;
import org.eclipse.swt.widgets.Shell;

/** What the workbench offers to a {@link Contribution}. */
public interface MainWindow extends Workbench {

    /** The parent for dialogs. */
    Shell shell();

    void add(MenuEntry entry);

    /** Is asked before the window closes, and may ask the user in turn; false keeps the window open. */
    void beforeExit(BooleanSupplier mayExit);

    /** Shows lasting work at the end of the status line, with the share done from 0 to 1. Empty text hides it. */
    void setActivity(String text, double done);
}
