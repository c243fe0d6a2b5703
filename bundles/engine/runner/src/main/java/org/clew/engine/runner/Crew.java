package org.clew.engine.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;

/** The threads of one experiment. Each takes whole runs while there are any, and then helps with the runs that remain. */
final class Crew {
    /** Below zero while more runs are under way than there are threads. */
    private final AtomicInteger idle = new AtomicInteger();

    private final ExecutorService helpers = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("clew-helper-", 1).daemon().factory());
    private volatile boolean stopping;

    /** Tells that so many threads have no run to take. */
    void release(int threads) {
        idle.addAndGet(threads);
    }

    /** Tells that a thread takes runs. */
    void occupy() {
        idle.decrementAndGet();
    }

    int idleThreads() {
        return Math.max(0, idle.get());
    }

    void stop() {
        stopping = true;
    }

    boolean isStopping() {
        return stopping;
    }

    /** Abandons work that has no checkpoint, if the experiment is stopping. */
    void checkStopping() {
        if (stopping) {
            throw new CancellationException();
        }
    }

    /** Does all parts of a job, with whatever threads are idle, and joins their results in order. */
    <T> List<T> share(int parts, IntFunction<List<T>> job) {
        List<List<T>> results = new ArrayList<>(Collections.nCopies(parts, List.of()));
        AtomicInteger next = new AtomicInteger();
        Runnable work = () -> {
            for (int part = next.getAndIncrement(); part < parts; part = next.getAndIncrement()) {
                results.set(part, job.apply(part));
            }
        };
        List<CompletableFuture<?>> help = new ArrayList<>();
        while (help.size() < parts - 1 && idle.getAndUpdate(free -> free > 0 ? free - 1 : free) > 0) {
            help.add(CompletableFuture.runAsync(work, helpers).whenComplete((_, _) -> release(1)));
        }
        work.run();
        help.forEach(Crew::join);
        return results.stream().flatMap(List::stream).toList();
    }

    /** Waits for a result, and fails as the work itself did. */
    static <T> T join(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
