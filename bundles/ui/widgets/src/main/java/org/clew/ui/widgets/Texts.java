package org.clew.ui.widgets;

import java.util.Locale;
import java.util.function.Supplier;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Control;

/** Words for the window. */
public final class Texts {
    private static final String ELLIPSIS = "…";

    private Texts() {}

    /** The text, cut short with an ellipsis if it is wider than the width. */
    public static String fit(GC gc, String text, int width) {
        if (gc.stringExtent(text).x <= width) {
            return text;
        }
        int fits = 0;
        int tooLong = text.length();
        while (tooLong - fits > 1) {
            int middle = (fits + tooLong) / 2;
            if (gc.stringExtent(text.substring(0, middle) + ELLIPSIS).x <= width) {
                fits = middle;
            } else {
                tooLong = middle;
            }
        }
        return text.substring(0, fits).stripTrailing() + ELLIPSIS;
    }

    public static String title(Enum<?> constant) {
        return title(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** "Max steps" for {@code max-steps}. */
    public static String title(String key) {
        return sentence(key.replace('-', ' '));
    }

    /** The text with a capital first letter. */
    public static String sentence(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** Says what a control that paints itself shows, for screen readers and the UI tests. */
    public static void describe(Control control, Supplier<String> description) {
        control.setData("description", description);
        control.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = description.get()));
    }
}
