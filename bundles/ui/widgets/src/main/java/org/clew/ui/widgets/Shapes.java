package org.clew.ui.widgets;

import org.clew.ui.view.Palette;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** Figures that several views paint. */
public final class Shapes {
    private Shapes() {}

    /** A bar with round ends, filled to a share from 0 to 1. */
    public static void progress(GC gc, Rectangle bar, double done, Color colour, Palette palette) {
        gc.setAntialias(SWT.ON);
        gc.setBackground(palette.border());
        gc.fillRoundRectangle(bar.x, bar.y, bar.width, bar.height, bar.height, bar.height);
        if (done > 0) {
            gc.setBackground(colour);
            int width = Math.clamp(Math.round(bar.width * done), bar.height, Math.max(bar.height, bar.width));
            gc.fillRoundRectangle(bar.x, bar.y, width, bar.height, bar.height, bar.height);
        }
    }
}
