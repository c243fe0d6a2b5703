package org.clew.ui.runs.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.runner.Estimate;
import org.clew.engine.runner.Progress;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.Disk;
import org.clew.engine.store.Results;
import org.clew.engine.store.RunState;
import org.clew.engine.store.Status;
import org.clew.engine.store.StorageException;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.Summary;
import org.clew.ui.widgets.Texts;

/** Reads how all known results stand. Only one thread at a time may use it. */
final class Survey {
    /** Finished runs do not change while their manifest stays the same, so they are read once. */
    private Map<StoredRun, Entry> finished = new HashMap<>();

    private Map<StoredRun, Entry> seen = new HashMap<>();
    private final Map<Path, Estimate> estimates = new HashMap<>();

    /** The results under some folders, and those that jobs are yet to write, by name. */
    List<Entry> take(Collection<Path> roots, Map<Job, JobQueue.Phase> jobs, Venue venue) {
        String nothingYet = venue.cluster().isPresent() ? "Waiting for workers" : "Working…";
        seen = new HashMap<>();
        Map<Path, Entry> found = new HashMap<>();
        Stream.concat(roots.stream(), jobs.keySet().stream().map(Job::folder))
                .flatMap(this::read)
                .forEach(entry -> found.putIfAbsent(entry.path(), entry));
        finished = seen;
        found.replaceAll((_, entry) -> withTimeLeft(entry));
        // Of several jobs for one folder, the running one speaks.
        jobs.entrySet().stream()
                .sorted(Comparator.comparing(job -> job.getValue() == JobQueue.Phase.RUNNING))
                .forEach(job -> {
                    Path folder = job.getKey().folder();
                    Entry entry = found.getOrDefault(
                            folder, new Entry(folder, job.getKey().name(), RunState.WAITING, 0, "", "", List.of()));
                    found.put(
                            folder,
                            switch (job.getValue()) {
                                case QUEUED -> entry.with(RunState.WAITING, "Queued");
                                case PAUSED -> entry.with(RunState.STOPPED, "Paused at " + entry.percent());
                                case RUNNING ->
                                    entry.state() == RunState.RUNNING
                                            ? entry
                                            : entry.with(RunState.RUNNING, nothingYet);
                            });
                });
        return found.values().stream()
                .sorted(Comparator.comparing(Entry::name).thenComparing(Entry::path))
                .toList();
    }

    private Stream<Entry> read(Path root) {
        try {
            return Results.under(root).stream().map(this::read).toList().stream();
        } catch (BadInputException | StorageException | DamagedFileException e) {
            // One damaged index must not hide its neighbours.
            return Files.exists(root.resolve("results.json")) || !Files.isReadable(root)
                    ? Stream.of(unreadable(root, e))
                    : Disk.list(root).stream().filter(Files::isDirectory).flatMap(this::read);
        }
    }

    private Entry read(Results results) {
        try {
            return Entry.of(
                    results.path(),
                    results.index().experiment(),
                    results.configurations().stream()
                            .map(stored -> Entry.of(
                                    stored.path(),
                                    stored.manifest().name(),
                                    stored.runs().stream().map(this::read).toList()))
                            .toList());
        } catch (BadInputException | StorageException | DamagedFileException e) {
            return unreadable(results.path(), e);
        }
    }

    private static Entry unreadable(Path folder, RuntimeException cause) {
        return new Entry(
                folder,
                String.valueOf(folder.getFileName()),
                RunState.FAILED,
                0,
                "Unreadable",
                String.valueOf(cause.getMessage()),
                List.of());
    }

    private Entry read(StoredRun run) {
        Entry known = finished.get(run);
        Entry entry = known != null
                ? known
                : run.summary()
                        .map(summary -> row(run, RunState.FINISHED, 1, outcome(summary), ""))
                        .orElseGet(() -> unfinished(run));
        if (entry.isFinished()) {
            seen.put(run, entry);
        }
        return entry;
    }

    private static Entry unfinished(StoredRun run) {
        RunState state = run.unfinishedState();
        Optional<Status> status = run.status();
        // A run that was given more budget still says that it has spent all of the old one.
        double share = status.filter(said -> said.state() != RunState.FINISHED)
                .map(Status::progress)
                .orElse(0.0);
        Entry entry = row(
                run,
                state,
                share,
                Texts.title(state),
                status.map(Status::message).orElse(""));
        return state == RunState.RUNNING ? entry.with(state, entry.percent()) : entry;
    }

    private static Entry row(StoredRun run, RunState state, double share, String note, String fault) {
        return new Entry(run.path(), "Run " + run.repetition(), state, share, note, fault, List.of());
    }

    private static String outcome(Summary summary) {
        return summary.tests().stream()
                .findFirst()
                .map(test -> "test " + test.solved() + "/" + test.mazes())
                .orElse("training " + summary.trainingSolved() + "/" + summary.trainingMazes());
    }

    private Entry withTimeLeft(Entry entry) {
        if (entry.state() != RunState.RUNNING) {
            estimates.remove(entry.path());
            return entry;
        }
        long runs = entry.runs().count();
        Optional<Duration> left = estimates
                .computeIfAbsent(entry.path(), _ -> new Estimate(runs, 0))
                .progress(0, entry.share() * runs)
                .left();
        return entry.with(
                entry.state(),
                entry.percent()
                        + left.map(time -> ", " + Progress.clock(time) + " left")
                                .orElse(""));
    }
}
