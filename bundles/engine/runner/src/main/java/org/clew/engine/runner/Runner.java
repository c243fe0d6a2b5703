package org.clew.engine.runner;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.clew.engine.experiment.Configuration;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.Results;
import org.clew.engine.store.ResultsWriter;
import org.clew.engine.store.StorageException;
import org.jspecify.annotations.Nullable;

/** Runs an experiment into a results folder, doing only what the folder lacks. */
public final class Runner {
    private static final Duration TICK = Duration.ofMillis(200);
    private static final Duration HEARTBEAT = Duration.ofMillis(500);

    /** How long a stop waits for the runs to reach a checkpoint. Those that do not keep their last one. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    /** A plugin may be slow rather than hung, and then each thread that takes over costs a run's memory. */
    private static final int MAX_SPARE_THREADS = 16;

    private final int threads;
    private final Listener listener;
    private final Crew crew = new Crew();
    private final Queue<Run> waiting = new ConcurrentLinkedQueue<>();
    private final Set<Run> active = ConcurrentHashMap.newKeySet();
    private final List<Failure> failures = Collections.synchronizedList(new ArrayList<>());
    private final Deque<Thread> workers = new ArrayDeque<>();
    private final Set<Run> stalled = ConcurrentHashMap.newKeySet();
    private final AtomicLong finished = new AtomicLong();

    /** Hears how it goes, on any thread. */
    public interface Listener {
        void note(String message);

        default void progress(Progress progress) {}
    }

    /**
     * How it went.
     *
     * @param complete whether every run that was asked for has finished
     */
    public record Ending(Results results, boolean complete, List<Failure> failures) {}

    /** A runner for one call of {@link #run}. */
    public Runner(int threads, Listener listener) {
        this.threads = threads;
        this.listener = listener;
    }

    /**
     * Runs some of an experiment's configurations. A run that fails does not hold up the others.
     *
     * @throws BadInputException before anything is changed, if the folder is in use or holds other results
     */
    public Ending run(Experiment experiment, Predicate<Configuration> chosen, Path folder) {
        try (ResultsWriter writer = ResultsWriter.open(folder)) {
            List<Configuration> configurations =
                    experiment.configurations().stream().filter(chosen).toList();
            List<Manifest> manifests = configurations.stream()
                    .map(configuration -> Admission.admit(
                            configuration, writer.configurationPath(configuration.name()), listener::note))
                    .toList();
            Results results = writer.write(
                    experiment.name(),
                    experiment.description(),
                    experiment.configurations().stream()
                            .map(Configuration::name)
                            .toList());
            Shared shared = new Shared(crew, writer, listener);
            InputCopies copies = new InputCopies();
            List<Job> jobs = new ArrayList<>();
            for (int i = 0; i < manifests.size(); i++) {
                Configuration configuration = configurations.get(i);
                String yaml = configuration.toYaml(
                        experiment.description(),
                        input -> copies.keep(input, writer.configurationPath(configuration.name())));
                jobs.add(Job.of(configuration, writer.write(manifests.get(i), yaml), shared));
            }
            long runs = enqueue(jobs);
            supervise(runs);
            return new Ending(results, finished.get() == runs, List.copyOf(failures));
        }
    }

    /** Makes {@link #run} return within about a second, with each run at a checkpoint. */
    public void stop() {
        crew.stop();
    }

    /** Queues the first repetition of every configuration, then the second, so that they can be compared early on. */
    private long enqueue(List<Job> jobs) {
        List<Run> runs = jobs.stream()
                .flatMap(job -> IntStream.rangeClosed(
                                1, job.configuration().manifest().repetitions())
                        .mapToObj(repetition -> new Run(job, repetition)))
                .sorted(Comparator.comparingInt(run -> run.stored().repetition()))
                .toList();
        runs.forEach(run -> run.stored().discardStatusDraft());
        runs.stream().filter(run -> !run.isComplete()).forEach(waiting::add);
        finished.set(runs.size() - waiting.size());
        return runs.size();
    }

    private void supervise(long runs) {
        Estimate estimate = new Estimate(runs, finished.get());
        int count = Math.min(threads, waiting.size());
        crew.release(threads - count);
        for (int i = 0; i < count; i++) {
            startWorker();
        }
        Alarm heartbeat = new Alarm(HEARTBEAT);
        while (!await(TICK)) {
            if (crew.isStopping()) {
                await(GRACE);
                active.forEach(run -> run.hang().ifPresent(message -> guard(run, () -> run.fail(message))));
                break;
            }
            listener.progress(estimate.progress(
                    finished.get(),
                    failures.size() + active.stream().mapToDouble(Run::progress).sum()));
            if (heartbeat.rings()) {
                active.forEach(run -> guard(run, run::heartbeat));
                active.forEach(this::replaceIfStalled);
            }
        }
    }

    private void startWorker() {
        workers.add(Thread.ofPlatform()
                .name("clew-run-" + (workers.size() + 1))
                .daemon()
                .start(() -> {
                    try {
                        work();
                    } finally {
                        crew.release(1);
                    }
                }));
    }

    /** Java cannot end a thread, so another takes the place of one that hangs, and the other configurations go on. */
    private void replaceIfStalled(Run run) {
        run.hang().filter(_ -> stalled.add(run)).ifPresent(message -> {
            listener.note(run.stored().path() + ": " + message);
            if (stalled.stream().filter(active::contains).count() <= MAX_SPARE_THREADS) {
                startWorker();
            }
        });
    }

    /** The runs of a configuration that has stalled are left to the threads that stalled, should they come back. */
    private synchronized @Nullable Run next() {
        Set<Path> held = stalled.stream()
                .filter(active::contains)
                .map(run -> run.job().stored().path())
                .collect(Collectors.toSet());
        Optional<Run> next = waiting.stream()
                .filter(run -> !held.contains(run.job().stored().path()))
                .findFirst();
        next.ifPresent(waiting::remove);
        return next.orElse(null);
    }

    private void work() {
        for (Run run = next(); run != null && !crew.isStopping(); run = next()) {
            Run taken = run;
            active.add(taken);
            guard(taken, () -> {
                boolean ended = taken.execute();
                active.remove(taken);
                finished.addAndGet(ended ? 1 : 0);
            });
        }
    }

    private void guard(Run run, Runnable action) {
        try {
            action.run();
        } catch (RuntimeException | LinkageError | VirtualMachineError | AssertionError e) {
            active.remove(run);
            Failure failure = Failure.of(run.stored(), e, run.job().usersPlugins());
            failures.add(failure);
            if (e instanceof StorageException) {
                // A full or read-only disk would fail every other run too, and could not take this one's status either.
                crew.stop();
            } else {
                guard(run, () -> run.fail(failure.message()));
            }
        }
    }

    /** Whether all the workers ended within the time. */
    private boolean await(Duration time) {
        long deadline = System.nanoTime() + time.toNanos();
        try {
            while (!workers.isEmpty() && workers.getFirst().join(Duration.ofNanos(deadline - System.nanoTime()))) {
                workers.removeFirst();
            }
        } catch (InterruptedException _) {
            crew.stop();
        }
        return workers.isEmpty();
    }
}
