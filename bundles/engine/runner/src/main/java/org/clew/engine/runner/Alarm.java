package org.clew.engine.runner;

import java.time.Duration;

/** Tells when some time has passed since it last did. */
final class Alarm {
    private final long period;
    private long last = System.nanoTime();

    Alarm(Duration period) {
        this.period = period.toNanos();
    }

    boolean rings() {
        long now = System.nanoTime();
        if (now - last < period) {
            return false;
        }
        last = now;
        return true;
    }
}
