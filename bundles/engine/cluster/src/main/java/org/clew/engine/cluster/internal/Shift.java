package org.clew.engine.cluster.internal;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.cluster.internal.net.Scratch;
import org.clew.engine.cluster.internal.wire.Order;
import org.clew.engine.cluster.internal.wire.Piece;
import org.clew.engine.cluster.internal.wire.Report;
import org.clew.engine.cluster.internal.wire.Wire;
import org.clew.engine.runner.Deputy;
import org.clew.engine.runner.Run;
import org.clew.engine.runner.Standing;
import org.clew.engine.store.Disk;
import org.clew.engine.store.StorageException;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;
import org.jspecify.annotations.Nullable;

/**
 * The process in which a worker carries out one experiment's runs. It has the submitter's plugins and no others, and a
 * plugin that hangs or crashes costs only this process.
 */
final class Shift {
    /** Where the submitter's jars go in the copy of the results folder. */
    static final String PLUGINS = "_plugins";

    private static final Duration POLL = Duration.ofMillis(400);

    private final Path copy;
    private final int threads;
    private final Installation installation;
    private final SharedFiles shared;
    private final Stamps sharedSent = new Stamps();
    private final Queue<String> notes = new ConcurrentLinkedQueue<>();
    private final Deque<Task> tasks = new ArrayDeque<>();
    private volatile @Nullable Deputy deputy;
    private boolean askedForRuns;

    private record Task(int number, Run run, RunFiles files) {}

    Shift(Path folder, int threads, Installation installation) {
        this.copy = folder.resolve("results");
        this.threads = threads;
        this.installation = installation;
        shared = new SharedFiles(copy);
    }

    /** Follows orders until the worker has gone. This thread only listens, so that it notices even if a plugin hangs. */
    void serve(InputStream orders, OutputStream reports) {
        WarmUp warmUp = new WarmUp(installation.reader(), copy.resolveSibling("warm-up"));
        Executor hand = Executors.newSingleThreadExecutor(
                Thread.ofPlatform().name("shift").daemon().factory());
        try {
            while (true) {
                Order order = Wire.decode(Wire.readFrame(orders), Order.class);
                warmUp.stop();
                hand.execute(() -> answer(order, reports));
            }
        } catch (IOException _) {
            warmUp.stop();
            Optional.ofNullable(deputy).ifPresent(Deputy::stop);
            // It must not write into a folder that is being deleted.
            warmUp.await(Duration.ofSeconds(1));
        }
    }

    private void answer(Order order, OutputStream reports) {
        try {
            byte[] report;
            try {
                report = Wire.encode(follow(order));
            } catch (IOException | RuntimeException | LinkageError | VirtualMachineError | AssertionError e) {
                boolean isWorded = e instanceof BadInputException || e instanceof StorageException;
                report = Wire.encode(
                        new Report(0, List.of(), List.of(), List.of(), isWorded ? "" + e.getMessage() : e.toString()));
            }
            Wire.writeFrame(reports, report);
        } catch (IOException _) {
            // The worker has gone, and the listening thread sees that too.
        }
    }

    private Report follow(Order order) throws IOException {
        switch (order) {
            case Order.Deliver(List<Piece> files) -> {
                for (Piece piece : files) {
                    keep(piece);
                }
            }
            case Order.Prepare(String build, List<String> configurations) ->
                deputy = new Deputy(
                        copy, configurations, installation.reader(build, copy.resolve(PLUGINS)), threads, notes::add);
            case Order.Start start -> start(start);
            case Order.Poll _ -> {
                return poll();
            }
            case Order.Stop _ -> {
                deputy().stop();
                return news();
            }
        }
        return Report.ofCapacity(deputy == null ? 0 : deputy.capacity());
    }

    /** An ended run's files take a while to travel, so its thread first asks for another run. */
    private Report poll() {
        List<Run> runs = tasks.stream().map(Task::run).toList();
        deputy().await(runs, POLL);
        int ended = (int) runs.stream().filter(run -> run.standing().hasEnded()).count();
        askedForRuns = ended > 0 && !askedForRuns && deputy().breakdown().isEmpty();
        return askedForRuns ? Report.ofCapacity(deputy().capacity() + ended) : news();
    }

    /** A run may be writing the same shared file just now, so this one goes by way of another name. */
    private void keep(Piece piece) throws IOException {
        Path file = piece.placeIn(copy);
        if (!Files.exists(file)) {
            Path arrival = file.resolveSibling(".arrival");
            Disk.write(arrival, piece.content());
            Disk.writing(file, () -> Files.move(arrival, file, StandardCopyOption.ATOMIC_MOVE));
            sharedSent.update(file);
        }
    }

    private void start(Order.Start order) throws IOException {
        StoredRun stored = deputy().stored(order.configuration(), order.repetition());
        RunFiles files = new RunFiles(stored);
        files.check(order.files());
        files.store(order.files(), true);
        files.assumeSent();
        log((Files.exists(stored.checkpointFile()) ? "Resuming " : "Beginning ") + Run.name(stored) + ".");
        tasks.add(new Task(order.number(), deputy().start(stored), files));
    }

    /** Runs that do not fit into this report come first in the next. */
    private Report news() {
        List<Report.News> runs = new ArrayList<>();
        Set<StoredConfiguration> configurations = Collections.newSetFromMap(new IdentityHashMap<>());
        long size = 0;
        for (int left = tasks.size(); left > 0 && size < Piece.BATCH_BYTES; left--) {
            Task task = tasks.removeFirst();
            StoredRun stored = task.run().stored();
            Standing standing = task.run().standing();
            List<Piece> files =
                    standing.hasEnded() ? task.files().all() : task.files().changes();
            if (standing.hasEnded()) {
                String outcome = switch (standing.state()) {
                    case FINISHED -> "Finished ";
                    case FAILED -> "Failed in ";
                    default -> "Stopped ";
                };
                log(outcome + Run.name(stored) + ".");
                new Scratch(stored.path()).close();
            } else {
                tasks.addLast(task);
            }
            runs.add(new Report.News(task.number(), standing, files));
            configurations.add(stored.configuration());
            size += Piece.size(files);
        }
        // Read after the runs' files, which rely on them.
        List<Piece> made = configurations.stream()
                .flatMap(configuration -> shared.of(configuration).stream())
                .filter(sharedSent::update)
                .flatMap(file -> Piece.read(copy, file, 0).stream())
                .toList();
        List<String> told = Stream.generate(notes::poll)
                .takeWhile(Objects::nonNull)
                .map(note -> note.replace(copy + File.separator, ""))
                .toList();
        return new Report(
                deputy().capacity(), told, made, runs, deputy().breakdown().orElse(""));
    }

    private Deputy deputy() {
        return requireNonNull(deputy, "no experiment was prepared");
    }

    /** This process shares its standard error with the worker. */
    private static void log(String message) {
        System.err.println(message);
    }
}
