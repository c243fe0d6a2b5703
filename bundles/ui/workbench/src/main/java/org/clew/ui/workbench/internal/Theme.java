package org.clew.ui.workbench.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.clew.ui.view.Palette;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Sash;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;

/**
 * Light and dark. A control that has one of the palette's colours gets the same colour of the other palette when the
 * theme changes, so views need no code for that.
 */
final class Theme {
    private static final String KEY = "dark";
    private static final boolean IS_GTK = SWT.getPlatform().equals("gtk");

    private final Display display;
    private final Map<String, String> settings;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private Palette palette;

    Theme(Display display, Map<String, String> settings) {
        this.display = display;
        this.settings = settings;
        boolean dark =
                settings.containsKey(KEY) ? Boolean.parseBoolean(settings.get(KEY)) : Display.isSystemDarkTheme();
        palette = Palette.of(dark);
        if (dark || Display.isSystemDarkTheme()) {
            Desktop.preferDark(dark);
        }
        // SWT fixes a list's selection colour when its background is set, and learns the new one only now.
        display.addListener(
                SWT.Settings, _ -> Stream.of(display.getShells()).forEach(shell -> recolour(shell, palette)));
        display.addListener(SWT.Skin, event -> {
            if (event.widget instanceof Control control) {
                dress(control);
            }
        });
    }

    Palette palette() {
        return palette;
    }

    /** Returns what removes the listener. */
    Runnable listen(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    void toggle() {
        Palette old = palette;
        palette = Palette.of(!old.dark());
        settings.put(KEY, Boolean.toString(palette.dark()));
        for (Shell shell : display.getShells()) {
            recolour(shell, old);
        }
        Desktop.preferDark(palette.dark());
        listeners.forEach(Runnable::run);
    }

    /** Gives a new control the palette's colours where the platform's would clash with them. */
    private void dress(Control control) {
        boolean isContent = control instanceof Table || control instanceof Tree || control instanceof StyledText;
        if (isContent && control.getBackground().equals(display.getSystemColor(SWT.COLOR_LIST_BACKGROUND))) {
            control.setBackground(palette.background());
        }
        // GTK's theme colours the text of its own widgets.
        if ((control instanceof StyledText || !IS_GTK) && !colours(palette).contains(control.getForeground())) {
            control.setForeground(palette.foreground());
        }
        if (control instanceof Combo) {
            control.setBackground(field());
        }
        if (control instanceof Sash && control.getParent() instanceof SashForm) {
            control.setBackground(palette.surface());
        }
        // A control that scrolls neither inherits a background nor passes one on.
        if (control instanceof ScrolledComposite scroller) {
            scroller.setBackgroundMode(SWT.INHERIT_DEFAULT);
        }
        if ((control instanceof ScrolledComposite || control instanceof Canvas)
                && !(control instanceof Shell)
                && !colours(palette).contains(control.getBackground())) {
            control.setBackground(control.getParent().getBackground());
        }
    }

    /** Children come first, since one that inherits its background reports its parent's. */
    private void recolour(Control control, Palette old) {
        if (control instanceof Composite composite) {
            for (Control child : composite.getChildren()) {
                recolour(child, old);
            }
        }
        boolean isNative = IS_GTK
                && (control instanceof Button
                        || control instanceof Spinner
                        || (control instanceof Text && (control.getStyle() & (SWT.BORDER | SWT.SEARCH)) != 0));
        if (control instanceof Combo) {
            control.setBackground(field());
        } else if (!isNative) {
            counterpart(control.getBackground(), old).ifPresent(control::setBackground);
            counterpart(control.getForeground(), old).ifPresent(control::setForeground);
        }
        control.redraw();
    }

    /** A combo with no colour of its own would take its parent's at the first change of theme. */
    private Color field() {
        return palette.dark() ? palette.surface() : palette.background();
    }

    private Optional<Color> counterpart(Color colour, Palette old) {
        int index = colours(old).indexOf(colour);
        return index < 0 ? Optional.empty() : Optional.of(colours(palette).get(index));
    }

    private static List<Color> colours(Palette of) {
        return List.of(
                of.background(),
                of.surface(),
                of.foreground(),
                of.muted(),
                of.border(),
                of.accent(),
                of.good(),
                of.warning(),
                of.bad());
    }
}
