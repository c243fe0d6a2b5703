package org.clew.ui.view;

import java.util.concurrent.Callable;
import java.util.function.Consumer;

/**
 * What the workbench offers to a view or a {@link Contribution}. Every listener runs on the UI thread and is dropped
 * when the view closes. Only {@link #later} and {@link #report} may be called from other threads.
 */
public interface Workbench {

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
}
