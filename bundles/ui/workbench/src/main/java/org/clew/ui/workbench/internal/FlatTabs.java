package org.clew.ui.workbench.internal;

import java.util.function.BooleanSupplier;
import org.clew.ui.view.Palette;
import org.clew.ui.widgets.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabFolderRenderer;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Draws a stack's tabs flat, in the palette's colours, with a line of the accent over the active view's. */
final class FlatTabs extends CTabFolderRenderer {
    private static final int HEIGHT = 30;
    private static final int PADDING = 9;
    private static final int GAP = 6;
    private static final int TEXT = SWT.DRAW_TRANSPARENT;

    private final Theme theme;
    private final BooleanSupplier isActive;

    private FlatTabs(CTabFolder folder, Theme theme, BooleanSupplier isActive) {
        super(folder);
        this.theme = theme;
        this.isActive = isActive;
    }

    static void install(CTabFolder folder, Theme theme, BooleanSupplier isActive) {
        folder.setRenderer(new FlatTabs(folder, theme, isActive));

        folder.setMinimumCharacters(8);
        folder.setBackground(theme.palette().surface());
        folder.setForeground(theme.palette().foreground());
    }

    /** A fixed tab height would instead hide any toolbar that is taller. */
    @Override
    protected Point computeSize(int part, int state, GC gc, int width, int height) {
        Point size = super.computeSize(part, state, gc, width, height);
        return part == PART_HEADER ? new Point(size.x, Math.max(size.y + 12, HEIGHT)) : size;
    }

    @Override
    protected Rectangle computeTrim(int part, int state, int x, int y, int width, int height) {
        if (part == PART_BODY) {
            int header = parent.getTabHeight() + 2;
            return new Rectangle(x - 1, y - header, width + 2, height + header + 1);
        }
        return part < 0
                ? super.computeTrim(part, state, x, y, width, height)
                : new Rectangle(x - PADDING, y, width + PADDING + GAP + 2, height);
    }

    @Override
    protected void draw(int part, int state, Rectangle bounds, GC gc) {
        Palette palette = theme.palette();
        Point size = parent.getSize();
        int line = parent.getTabHeight() + 1;
        if (part == PART_BODY) {
            gc.setBackground(palette.background());
            gc.fillRectangle(0, line, size.x, size.y - line);
        } else if (part == PART_HEADER) {
            gc.setBackground(palette.surface());
            gc.fillRectangle(0, 0, size.x, line);
            gc.setForeground(palette.border());
            gc.drawRectangle(0, 0, size.x - 1, size.y - 1);
            gc.drawLine(0, line, size.x, line);
        } else if (part == PART_MIN_BUTTON || part == PART_MAX_BUTTON) {
            drawButton(part, bounds, gc, (state & SWT.HOT) != 0 ? palette.foreground() : palette.muted());
        } else if (part < 0) {
            super.draw(part, state, bounds, gc);
        } else if (parent.getItem(part).isShowing()) {
            drawTab(parent.getItem(part), (state & SWT.SELECTED) != 0, gc, palette);
        }
    }

    private void drawButton(int part, Rectangle bounds, GC gc, Color colour) {
        int x = bounds.x + bounds.width / 2 - 5;
        int y = bounds.y + bounds.height / 2 - 5;
        gc.setForeground(colour);
        if (part == PART_MIN_BUTTON) {
            gc.drawLine(x, y + 9, x + 9, y + 9);
        } else if (parent.getMaximized()) {
            gc.drawRectangle(x, y + 2, 7, 7);
            gc.drawPolyline(new int[] {x + 2, y, x + 9, y, x + 9, y + 7});
        } else {
            gc.drawRectangle(x, y, 9, 9);
        }
    }

    private void drawTab(CTabItem item, boolean selected, GC gc, Palette palette) {
        Rectangle tab = item.getBounds();
        int middle = tab.y + tab.height / 2 + 1;
        int right = tab.x + tab.width - GAP - 2;
        if (selected) {
            gc.setBackground(palette.background());
            gc.fillRectangle(tab.x, 1, tab.width, parent.getTabHeight() + 1);
            gc.setBackground(palette.border());
            gc.fillRectangle(Math.max(0, tab.x - 1), 0, 1, parent.getTabHeight() + 1);
            gc.fillRectangle(tab.x + tab.width - 1, 0, 1, parent.getTabHeight() + 1);
            if (isActive.getAsBoolean()) {
                gc.setBackground(palette.accent());
                gc.fillRectangle(Math.max(0, tab.x - 1), 0, tab.width + 1, 2);
            }
            right -= computeSize(PART_CLOSE_BUTTON, SWT.NONE, gc, SWT.DEFAULT, SWT.DEFAULT).x;
            gc.setForeground(palette.muted());
            gc.setAntialias(SWT.ON);
            gc.drawLine(right + 6, middle - 4, right + 13, middle + 3);
            gc.drawLine(right + 6, middle + 3, right + 13, middle - 4);
            gc.setAntialias(SWT.DEFAULT);
        }
        int x = tab.x + PADDING;
        if (item.getImage() != null) {
            gc.drawImage(item.getImage(), x, middle - 8);
            x += 20;
        }
        gc.setForeground(selected ? palette.foreground() : palette.muted());
        gc.setFont(parent.getFont());
        String text = Texts.fit(gc, item.getText().replace("&&", "&"), right - x + 2);
        gc.drawText(text, x, middle - gc.getFontMetrics().getHeight() / 2, TEXT);
    }
}
