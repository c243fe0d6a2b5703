package org.clew.ui.widgets;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;

/** Draws at fractions of a point, which takes a path and so a handle that must be given back. */
public final class Outlines {
    private Outlines() {}

    public static void fill(GC gc, Consumer<Path> outline) {
        use(gc, outline, gc::fillPath);
    }

    /** With round ends and corners. */
    public static void stroke(GC gc, float width, Consumer<Path> outline) {
        gc.setLineAttributes(new LineAttributes(width, SWT.CAP_ROUND, SWT.JOIN_ROUND));
        use(gc, outline, gc::drawPath);
    }

    public static Consumer<Path> circle(float x, float y, float radius) {
        return path -> path.addArc(x - radius, y - radius, 2 * radius, 2 * radius, 0, 360);
    }

    private static void use(GC gc, Consumer<Path> outline, Consumer<Path> draw) {
        Path path = new Path(gc.getDevice());
        try {
            outline.accept(path);
            draw.accept(path);
        } finally {
            path.dispose();
        }
    }
}
