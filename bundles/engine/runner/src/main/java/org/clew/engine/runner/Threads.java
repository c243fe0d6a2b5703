package org.clew.engine.runner;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Carries out runs on threads of this process. */
public final class Threads {
    /** How long a stop waits for the runs to reach a checkpoint. */
    static final Duration GRACE = Duration.ofSeconds(1);

    private final int count;
    private final Backlog backlog;
    private final AtomicInteger busy = new AtomicInteger();
    private final Thread.Builder builder =
            Thread.ofPlatform().name("clew-run-", 1).daemon();

    Threads(int count, Backlog backlog) {
        this.count = count;
        this.backlog = backlog;
        fill();
        backlog.crew().release(count);
    }

    /** The workforce of so many threads. */
    public static Workforce of(int count) {
        return backlog -> {
            Threads threads = new Threads(count, backlog);
            while (backlog.supervise()) {
                threads.fill();
            }
            backlog.windDown(GRACE);
        };
    }

    /** How many runs may be under way at once. */
    int capacity() {
        return count + backlog.spareThreads();
    }

    /** Starts a thread for each waiting run that there is room for. For one thread only. */
    void fill() {
        while (busy.get() < capacity() && backlog.hasWork()) {
            backlog.take().ifPresent(first -> {
                busy.incrementAndGet();
                backlog.crew().occupy();
                builder.start(() -> work(first));
            });
        }
    }

    private void work(Run first) {
        try {
            for (Optional<Run> next = Optional.of(first); next.isPresent(); next = backlog.take()) {
                Run run = next.get();
                backlog.guard(run, () -> backlog.report(run, run.execute()));
            }
        } finally {
            backlog.crew().release(1);
            busy.decrementAndGet();
        }
    }
}
