package org.clew.uitests.probe;

import java.util.Arrays;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.ToolBar;

/** Counts what holds a handle of the window system. */
final class Handles {
    private Handles() {}

    /** Widgets and graphics resources. SWT counts the latter from the first call on. */
    static String count(Display display) {
        if (!display.isTracking()) {
            display.setTracking(true);
        }
        long resources = Arrays.stream(display.getDeviceData().objects)
                .filter(object -> !(object instanceof Color))
                .count();
        // A detached window is among the display's shells, and not among its parent's children.
        return Arrays.stream(display.getShells()).mapToInt(Handles::widgets).sum() + "\t" + resources;
    }

    private static int widgets(Control control) {
        int items = control instanceof ToolBar bar ? bar.getItemCount() : 0;
        return 1
                + items
                + (control instanceof Composite composite
                        ? Arrays.stream(composite.getChildren())
                                .mapToInt(Handles::widgets)
                                .sum()
                        : 0);
    }
}
