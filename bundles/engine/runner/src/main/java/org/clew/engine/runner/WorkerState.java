package org.clew.engine.runner;

import java.util.Locale;

/**
 * What a cluster's worker is doing.
 *
 * @param runs those under way
 * @param detail the experiment of a busy one, or what is wrong; otherwise empty
 */
public record WorkerState(String name, int threads, int runs, Activity activity, String detail) {

    /** Such as "idle" or "busy: quickstart from ada:20000". */
    public String describe() {
        return activity.name().toLowerCase(Locale.ROOT).replace('_', ' ') + (detail.isEmpty() ? "" : ": " + detail);
    }

    /** In a word. */
    public enum Activity {
        IDLE,
        BUSY,
        SILENT,
        TURNED_AWAY
    }
}
