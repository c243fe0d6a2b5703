package org.clew.ui.view;

import org.jspecify.annotations.Nullable;

/**
 * An item of the menu bar.
 *
 * @param order its place in the menu; a line separates items of different hundreds. Save is 200 and Exit 900.
 * @param label with {@code &} before the mnemonic
 * @param shortcut such as {@code SWT.MOD1 | 'N'}, or 0
 * @param button its text in the main toolbar, or empty to leave it out
 */
public record MenuEntry(
        Menu menu, int order, String label, @Nullable Icon icon, int shortcut, String button, Runnable task) {

    /** The menus, from left to right. */
    public enum Menu {
        FILE,
        EDIT,
        RUN,
        VIEW,
        WINDOW,
        HELP
    }

    public static MenuEntry of(Menu menu, int order, String label, Runnable task) {
        return new MenuEntry(menu, order, label, null, 0, "", task);
    }

    public MenuEntry withShortcut(int keys) {
        return new MenuEntry(menu, order, label, icon, keys, button, task);
    }

    public MenuEntry withButton(Icon image, String text) {
        return new MenuEntry(menu, order, label, image, shortcut, text, task);
    }
}
