package org.clew.engine.runner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;

/** The threads of one experiment. Each takes whole runs while there are any, and then helps with the runs that remain. */
final class Crew {
    private final Semaphore idle = new Semaphore(0);
    private final ExecutorService helpers = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("clew-helper-", 1).daemon().factory());
    private volatile boolean stopping;

    /** Tells that so many threads have no run left to take. */
    void release(int threads) {
        idle.release(threads);
    }

    int idleThreads() {
        return idle.availablePermits();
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
        while (help.size() < parts - 1 && idle.tryAcquire()) {
            help.add(CompletableFuture.runAsync(work, helpers).whenComplete((_, _) -> idle.release()));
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
