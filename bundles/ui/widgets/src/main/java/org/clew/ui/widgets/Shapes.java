package org.clew.ui.widgets;

import org.clew.ui.view.Palette;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;

/** Figures that several views paint. */
public final class Shapes {
    private Shapes() {}

    /** Text in the middle of a canvas that has nothing else to show. */
    public static void message(GC gc, Point size, String text, Palette palette) {
        TextLayout layout = new TextLayout(gc.getDevice());
        layout.setFont(gc.getFont());
        layout.setAlignment(SWT.CENTER);
        layout.setWidth(Math.max(1, size.x - 40));
        layout.setText(text);
        gc.setForeground(palette.muted());
        layout.draw(gc, 20, (size.y - layout.getBounds().height) / 2);
        layout.dispose();
    }

    /** A ring around a place, with a box of text beside it that stays within a canvas of the size. */
    public static void callout(GC gc, Point size, Point at, String text, Palette palette) {
        gc.setFont(Fonts.small());
        Point extent = gc.textExtent(text);
        int width = extent.x + 16;
        int height = extent.y + 12;
        int x = at.x + 12 + width < size.x ? at.x + 12 : Math.max(0, at.x - 12 - width);
        int y = Math.max(0, Math.min(at.y + 12, size.y - height - 1));
        gc.setBackground(palette.surface());
        gc.fillRoundRectangle(x, y, width, height, 8, 8);
        gc.setForeground(palette.border());
        gc.drawRoundRectangle(x, y, width, height, 8, 8);
        gc.setForeground(palette.foreground());
        gc.drawText(text, x + 8, y + 6, true);
        gc.drawOval(at.x - 4, at.y - 4, 8, 8);
    }

    /** Small text centred on a place, on a patch that hides the lines beneath. */
    public static void tag(GC gc, Palette palette, Color colour, String text, float x, float y) {
        Font font = gc.getFont();
        gc.setFont(Fonts.small());
        int width = gc.stringExtent(text).x;
        int height = gc.getFontMetrics().getHeight();
        gc.setBackground(palette.background());
        gc.fillRoundRectangle((int) x - width / 2 - 2, (int) y - height / 2, width + 4, height, 6, 6);
        gc.setForeground(colour);
        gc.drawString(text, (int) x - width / 2, (int) y - height / 2, true);
        gc.setFont(font);
    }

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
