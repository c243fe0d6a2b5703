package org.clew.ui.view;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IToolBarManager;

/** What the workbench offers to one instance of a view. */
public interface Site extends Workbench {

    /** Names what the view shows, after the title in its tab; empty for the title alone. */
    void setSubject(String subject);

    /** Marks unsaved edits. Closing then asks first, and offers to run the view's {@link Command#SAVE}. */
    void setDirty(boolean dirty);

    /** Asks as closing would, before the view puts something else in place of its edits; true if it may go on. */
    boolean mayDiscard();

    /** Carries out a command of the menus, and its shortcut, while this view is the active one. */
    void handle(Command command, Runnable handler);

    /** The toolbar beside the tab. It is drawn once the view is built; call {@code update} after later changes. */
    IToolBarManager toolbar();

    /** Adds a button to the toolbar. The label is its tooltip. */
    IAction action(String label, Icon icon, Runnable task);

    /** Adds a button that stays pressed to the toolbar. */
    IAction toggle(String label, Icon icon, boolean pressed, Consumer<Boolean> listener);

    /** The colours to paint with. Standard widgets follow the theme by themselves. */
    Palette palette();

    /** Hears of a change between light and dark. Every control is redrawn then in any case. */
    void onPalette(Runnable listener);

    /** Keeps a setting of this instance with the layout, across restarts. */
    void remember(String key, String value);

    Optional<String> recall(String key);
}
