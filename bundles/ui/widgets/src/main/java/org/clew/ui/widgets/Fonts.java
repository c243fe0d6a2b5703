package org.clew.ui.widgets;

import org.eclipse.jface.resource.FontRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.widgets.Display;

/** Variants of the desktop's font. All views share them, so do not dispose one. */
public final class Fonts {
    private Fonts() {}

    public static Font small() {
        return variant(0.88, SWT.NORMAL);
    }

    public static Font bold() {
        return variant(1, SWT.BOLD);
    }

    public static Font heading() {
        return variant(1.25, SWT.BOLD);
    }

    public static Font title() {
        return variant(2, SWT.BOLD);
    }

    private static Font variant(double scale, int style) {
        FontRegistry registry = JFaceResources.getFontRegistry();
        String key = Fonts.class.getName() + scale + "/" + style;
        if (!registry.hasValueFor(key)) {
            FontData base = Display.getCurrent().getSystemFont().getFontData()[0];
            registry.put(key, new FontData[] {
                new FontData(base.getName(), (int) Math.round(base.getHeight() * scale), style)
            });
        }
        return registry.get(key);
    }
}
