package org.clew.engine.runner;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/**
 * How far an experiment has come.
 *
 * @param share of all its work, counting every run alike
 * @param left an estimate, once there is enough to go on
 */
public record Progress(long finished, long runs, double share, Optional<Duration> left) {

    /** A time as on a stopwatch: 4:05, or 1:04:05. */
    public static String clock(Duration time) {
        return time.toHours() > 0
                ? String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                : String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }
}
