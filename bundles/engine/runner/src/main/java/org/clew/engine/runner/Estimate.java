package org.clew.engine.runner;

import java.time.Duration;
import java.util.Optional;

/** Reckons the time left from the pace so far. The first second is left out, since the JIT compiler is still at work in it. */
public final class Estimate {
    private static final long WARM_UP = Duration.ofSeconds(1).toNanos();

    private final long runs;
    private final long began = System.nanoTime();
    private long baseTime = began;
    private double baseWork;

    public Estimate(long runs, long finished) {
        this.runs = runs;
        this.baseWork = (double) finished;
    }

    /** The progress with so many runs finished, and so much of others done. */
    public Progress progress(long finished, double partial) {
        long now = System.nanoTime();
        double work = finished + partial;
        if (now - began < WARM_UP) {
            baseTime = now;
            baseWork = work;
        }
        Optional<Duration> left = work > baseWork && now - baseTime > WARM_UP / 2
                ? Optional.of(Duration.ofMillis((long) ((now - baseTime) / 1e6 * (runs - work) / (work - baseWork))))
                : Optional.empty();
        return new Progress(finished, runs, Math.min(1, work / runs), left);
    }
}
