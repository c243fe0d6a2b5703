package org.clew.ui.runs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import org.clew.ui.view.Problem;
import org.jspecify.annotations.Nullable;

/** Runs jobs one after another, each in a child process that has all the cores. Thread-safe. */
final class JobQueue {
    /** A process that has not reached a checkpoint by then hangs. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    enum Phase {
        QUEUED,
        RUNNING,
        PAUSED
    }

    /** Hears of a job that ended by itself, on the queue's thread. */
    interface Listener {
        void ended(Job job, Optional<Problem> problem);
    }

    private final Function<Job, List<String>> command;
    private final Listener listener;
    private final Map<Job, Phase> jobs = new LinkedHashMap<>();
    private final ExecutorService worker = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("run queue").daemon().factory());
    private @Nullable Process process;

    JobQueue(Function<Job, List<String>> command, Listener listener) {
        this.command = command;
        this.listener = listener;
    }

    synchronized Map<Job, Phase> jobs() {
        return new LinkedHashMap<>(jobs);
    }

    /** Whether a job runs or waits for its turn. */
    synchronized boolean isBusy() {
        return jobs.containsValue(Phase.RUNNING) || jobs.containsValue(Phase.QUEUED);
    }

    /** Adds a job, or resumes it. */
    synchronized void add(Job job) {
        if (jobs.get(job) != Phase.RUNNING) {
            jobs.put(job, Phase.QUEUED);
            worker.execute(this::runNext);
        }
    }

    synchronized void pause(Predicate<Job> which) {
        if (process != null && jobs.keySet().stream().anyMatch(which.and(job -> jobs.get(job) == Phase.RUNNING))) {
            stop(process);
        }
        jobs.replaceAll((job, phase) -> which.test(job) ? Phase.PAUSED : phase);
    }

    synchronized void cancel(Predicate<Job> which) {
        pause(which);
        jobs.keySet().removeIf(which);
    }

    /** Stops everything, and waits until the running job has written its checkpoints. */
    void shutDown() {
        cancel(_ -> true);
        CompletableFuture.runAsync(() -> {}, worker).join();
    }

    private static void stop(Process child) {
        child.destroy();
        CompletableFuture.delayedExecutor(GRACE.toSeconds(), TimeUnit.SECONDS).execute(child::destroyForcibly);
    }

    private void runNext() {
        take().ifPresent(job -> {
            Optional<Problem> problem;
            try {
                problem = run(job) == 0 ? Optional.empty() : Optional.of(failure(job));
            } catch (IOException e) {
                problem = Optional.of(Problem.of(job.name(), e));
            }
            if (finish(job)) {
                listener.ended(job, problem);
            }
        });
    }

    private int run(Job job) throws IOException {
        Process child = new ProcessBuilder(command.apply(job))
                .directory(job.directory().toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(job.log().toFile())
                .start();
        adopt(job, child);
        return child.onExit().join().exitValue();
    }

    private synchronized Optional<Job> take() {
        Optional<Job> next = jobs.keySet().stream()
                .filter(job -> jobs.get(job) == Phase.QUEUED)
                .findFirst();
        next.ifPresent(job -> jobs.put(job, Phase.RUNNING));
        return next;
    }

    private synchronized void adopt(Job job, Process child) {
        process = child;
        if (jobs.get(job) != Phase.RUNNING) {
            stop(child);
        }
    }

    /** False if the job was paused or cancelled meanwhile. */
    private synchronized boolean finish(Job job) {
        process = null;
        return jobs.remove(job, Phase.RUNNING);
    }

    private static Problem failure(Job job) throws IOException {
        String log = new String(Files.readAllBytes(job.log()), UTF_8);
        String message = log.lines()
                .filter(line -> line.startsWith("Error"))
                .findFirst()
                .orElse("The process that ran it ended early. What it had finished is kept, and Resume does the rest.");
        return new Problem(job.name(), message.replaceFirst("^Error: ", ""), log);
    }
}
