package org.clew.engine.runner;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.clew.engine.store.RunState;
import org.clew.engine.store.StoredConfiguration;
import org.jspecify.annotations.Nullable;

/** The runs that a results folder lacks: which wait, which are under way, and how the others ended. Thread-safe. */
public final class Backlog {
    private static final Duration TICK = Duration.ofMillis(200);
    private static final Duration HEARTBEAT = Duration.ofMillis(500);

    /** A plugin may be slow rather than hung, and then each thread that takes over costs a run's memory. */
    private static final int MAX_SPARE_THREADS = 16;

    private final Shared shared;
    private final List<Job> jobs;
    private final Deque<Run> waiting = new ArrayDeque<>();
    private final Set<Run> active = new LinkedHashSet<>();
    private final Set<Run> stalled = new HashSet<>();
    private final List<Failure> failures = new ArrayList<>();
    private final Alarm heartbeat = new Alarm(HEARTBEAT);
    private final long runs;
    private @Nullable Estimate estimate;
    private long finished;

    /** Of so many runs, those listed are still to do. */
    Backlog(Shared shared, List<Job> jobs, long runs, List<Run> unfinished) {
        this.shared = shared;
        this.jobs = jobs;
        waiting.addAll(unfinished);
        finished = runs - unfinished.size();
        this.runs = runs;
    }

    /** The results folder. */
    public Path folder() {
        return shared.results().path();
    }

    public List<StoredConfiguration> configurations() {
        return jobs.stream().map(Job::stored).toList();
    }

    public void note(String message) {
        shared.listener().note(message);
    }

    public boolean isStopping() {
        return shared.crew().isStopping();
    }

    /** Whether {@link #take} has a run to give. */
    public synchronized boolean hasWork() {
        return next().isPresent();
    }

    /** The next run, which is the caller's until it reports that the run has ended. */
    public Optional<Run> take() {
        return claim().filter(run -> guard(run, run::begin));
    }

    /** Stores how a run that was taken fares. One that has stopped waits to be taken again. */
    public void report(Run run, Standing standing) {
        if (standing.state() == RunState.FAILED) {
            fail(run, Failure.reported(run.stored(), standing));
        } else if (guard(run, () -> run.report(standing))) {
            settle(run, standing.state());
        }
    }

    /** Does something for a run, which fails if that does. Gives whether all went well. */
    public boolean guard(Run run, Runnable action) {
        try {
            action.run();
            return true;
        } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError e) {
            fail(run, Failure.of(run.stored(), e, run.job().usersPlugins()));
            return false;
        }
    }

    /** Waits a moment, tells the progress, and gives whether there is more to do. For one thread only. */
    public boolean supervise() {
        await(TICK, this::isEmpty);
        if (isEmpty() || isStopping()) {
            return false;
        }
        shared.listener().progress(progress());
        watch();
        return true;
    }

    /** Gives the runs some time to reach a checkpoint after a stop. Those that do not keep their last one. */
    public void windDown(Duration grace) {
        await(grace, active::isEmpty);
        for (Run run : active()) {
            run.hang().ifPresent(why -> report(run, new Standing(RunState.FAILED, run.progress(), why, false)));
        }
    }

    /** Keeps the statuses of the runs on this process's threads fresh. */
    void watch() {
        if (heartbeat.rings()) {
            active().stream().filter(run -> guard(run, run::heartbeat)).forEach(this::noticeStall);
        }
    }

    /** Java cannot end a thread, so others take the places of those that hang, and the other configurations go on. */
    synchronized int spareThreads() {
        return Math.min(stalled.size(), MAX_SPARE_THREADS);
    }

    synchronized void add(Run run) {
        waiting.add(run);
    }

    synchronized long finished() {
        return finished;
    }

    synchronized List<Failure> failures() {
        return List.copyOf(failures);
    }

    Crew crew() {
        return shared.crew();
    }

    /** Waits for a condition that only the end of a run can bring about. */
    synchronized void await(Duration longest, BooleanSupplier condition) {
        long deadline = System.nanoTime() + longest.toNanos();
        try {
            while (!condition.getAsBoolean() && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException _) {
            shared.crew().stop();
        }
    }

    private synchronized Optional<Run> claim() {
        Optional<Run> next = next();
        next.ifPresent(run -> {
            waiting.remove(run);
            active.add(run);
            // The time spent waiting for a worker says nothing of the pace.
            estimate = estimate == null ? new Estimate(runs, finished) : estimate;
        });
        return next;
    }

    /** The runs of a configuration that has stalled are left to the threads that stalled, should they come back. */
    private Optional<Run> next() {
        Set<Path> held = stalled.stream().map(run -> run.job().stored().path()).collect(Collectors.toSet());
        return waiting.stream()
                .filter(run -> !held.contains(run.job().stored().path()))
                .findFirst()
                .filter(_ -> !isStopping());
    }

    private void fail(Run run, Failure failure) {
        if (failure.isOfStorage()) {
            // A full or read-only disk would fail every other run too, and could not take this one's status either.
            shared.crew().stop();
        } else if (!guard(run, () -> run.report(failure.standing(run.progress())))) {
            return;
        }
        synchronized (this) {
            failures.add(failure);
            settle(run, RunState.FAILED);
        }
    }

    private synchronized void settle(Run run, RunState state) {
        if (state == RunState.RUNNING) {
            noticeStall(run);
        } else if (active.remove(run)) {
            stalled.remove(run);
            finished += state == RunState.FINISHED ? 1 : 0;
            if (state == RunState.STOPPED) {
                waiting.addFirst(run);
            }
            notifyAll();
        }
    }

    private synchronized void noticeStall(Run run) {
        run.hang()
                .filter(_ -> active.contains(run) && stalled.add(run))
                .ifPresent(message -> note(run.stored().path() + ": " + message));
    }

    private synchronized List<Run> active() {
        return List.copyOf(active);
    }

    private synchronized boolean isEmpty() {
        return waiting.isEmpty() && active.isEmpty();
    }

    private synchronized Progress progress() {
        return (estimate == null ? new Estimate(runs, finished) : estimate)
                .progress(
                        finished,
                        failures.size()
                                + active.stream().mapToDouble(Run::progress).sum());
    }
}
