package org.clew.ui.view;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IToolBarManager;

/**
 * What the workbench offers to one instance of a view. Every listener runs on the UI thread and is dropped when the
 * view closes. Only {@link #later} and {@link #report} may be called from other threads.
 */
public interface Site {

    /**
     * Shares a value with the other views. The selection holds the latest value of each record type: those in {@link
     * Selection}, and any that views agree on among themselves. A pinned view shares nothing.
     */
    void select(Record value);

    /**
     * Hears the selected value of a type: the present one, if any, once the view is built, and then each that another
     * view selects. A hidden view hears the latest when it shows again, and a pinned one when it is unpinned.
     */
    <T extends Record> void follow(Class<T> type, Consumer<T> listener);

    /**
     * Does work off the UI thread and hands its result to {@code then} on the UI thread; a failure is reported as a
     * problem. Jobs of one title, such as "Reading the run", go one at a time, and of those waiting only the newest is
     * kept, so it is safe to call this on every selection or key stroke.
     */
    <T> void background(String title, Callable<T> work, Consumer<T> then);

    /** Runs a task on the UI thread, unless the view has closed by then. */
    void later(Runnable task);

    /** Runs a task at intervals whenever the view is visible. */
    void every(int milliseconds, Runnable task);

    /** Puts a short message in the status line. */
    void status(String message);

    /** Adds to the Problems view and the status line. */
    void report(Problem problem);

    /** Brings a view to the front, opening it if need be. */
    void show(String viewId);

    /** Names what the view shows, after the title in its tab; empty for the title alone. */
    void setSubject(String subject);

    /** Marks unsaved edits. Closing then asks first, and offers to run the view's {@link Command#SAVE}. */
    void setDirty(boolean dirty);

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
