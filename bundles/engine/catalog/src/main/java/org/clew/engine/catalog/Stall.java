package org.clew.engine.catalog;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Notices that a thread stays in a user's plugin while its work gets nowhere. Slow and hung look alike, so it only tells. */
public final class Stall {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("clew.patience", 10));

    private final Thread thread;
    private final List<PluginInfo> suspects;
    private double lastProgress = -1;
    private long since = System.nanoTime();

    /** Watches the calling thread. */
    public Stall(List<PluginInfo> suspects) {
        this(Thread.currentThread(), suspects);
    }

    Stall(Thread thread, List<PluginInfo> suspects) {
        this.thread = thread;
        this.suspects = suspects;
    }

    /** Takes a sample, and gives a message if the work has stalled. */
    public Optional<String> sample(double progress) {
        return culprit(progress)
                .map(found -> describe(found)
                        + " Unless it is just slow, stop it and look there for an endless loop or wait.");
    }

    /** Takes a sample, and gives the plugin in which the work has stalled, if it has. */
    Optional<Culprit> culprit(double progress) {
        Optional<Culprit> culprit = suspects.isEmpty() || progress != lastProgress
                ? Optional.empty()
                : Culprit.in(thread.getStackTrace(), suspects);
        lastProgress = progress;
        if (culprit.isEmpty()) {
            since = System.nanoTime();
        }
        return culprit.filter(_ -> System.nanoTime() - since > PATIENCE.toNanos());
    }

    static String describe(Culprit culprit) {
        return Culprit.name(culprit.plugin()) + " seems to hang: it has not returned for over " + PATIENCE.toSeconds()
                + " s, and is at " + culprit.line() + ".";
    }
}
