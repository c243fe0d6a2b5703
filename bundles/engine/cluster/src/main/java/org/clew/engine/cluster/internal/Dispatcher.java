package org.clew.engine.cluster.internal;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.clew.engine.cluster.internal.net.ClusterFile;
import org.clew.engine.cluster.internal.net.Member;
import org.clew.engine.cluster.internal.net.Network;
import org.clew.engine.cluster.internal.wire.Answer;
import org.clew.engine.runner.Backlog;
import org.clew.engine.store.StorageException;
import org.jspecify.annotations.Nullable;

/** Hires workers as they come, for as long as an experiment has runs to give. */
final class Dispatcher {
    private static final Duration RETRY = Duration.ofSeconds(1);

    /** Longer than a worker takes to bring its runs to a checkpoint and send them. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final Network network;
    private final ClusterFile file;
    private final Submission submission;
    private final Backlog backlog;
    private final Map<Member, Thread> attempts = new HashMap<>();
    private final Set<Link> links = ConcurrentHashMap.newKeySet();
    private final Map<Member, String> busy = new ConcurrentHashMap<>();
    private final Set<Member> turnedAway = ConcurrentHashMap.newKeySet();
    private volatile boolean over;
    private volatile @Nullable RuntimeException fault;
    private String waiting = "";

    Dispatcher(Network network, ClusterFile file, Submission submission) {
        this.network = network;
        this.file = file;
        this.submission = submission;
        this.backlog = submission.backlog;
    }

    /** Throws {@link StorageException} if the results folder cannot be read or written. */
    void work() {
        try {
            do {
                List<Member> workers =
                        network.members().stream().filter(Member::isWorker).toList();
                attempts.values().removeIf(thread -> !thread.isAlive());
                workers.forEach(this::approach);
                tellOfWaiting(workers);
            } while (backlog.supervise() && fault == null);
            backlog.windDown(fault == null ? GRACE : Duration.ZERO);
        } finally {
            over = true;
            links.forEach(link -> link.close(Optional.empty()));
        }
        if (fault != null) {
            throw fault;
        }
    }

    private void approach(Member worker) {
        Installation.mismatch(worker.build(), submission.build).ifPresent(why -> turnAway(worker, why));
        if (!turnedAway.contains(worker) && !attempts.containsKey(worker) && backlog.hasWork()) {
            attempts.put(
                    worker,
                    Thread.ofPlatform().name("link " + worker.name()).daemon().start(() -> attempt(worker)));
        }
    }

    private void attempt(Member worker) {
        Line line = new Line(network, worker);
        try {
            Answer answer = line.hire(submission.name());
            busy.remove(worker);
            if (answer instanceof Answer.Busy(String experiment, int _)) {
                busy.put(worker, experiment);
            } else if (answer instanceof Answer.Hired) {
                employ(line);
            }
        } catch (IOException _) {
            // It is asked again if it is still there.
        } catch (RuntimeException e) {
            fault = e;
        }
        LockSupport.parkNanos(RETRY.toNanos());
    }

    private void employ(Line line) {
        Member worker = line.worker();
        Link link = new Link(submission, line);
        links.add(link);
        try {
            if (!over && backlog.hasWork()) {
                backlog.note("Worker " + worker.name() + " joins in, with " + worker.threads()
                        + (worker.threads() == 1 ? " thread." : " threads."));
                link.work();
            }
        } catch (IOException e) {
            String why = String.valueOf(e.getMessage());
            boolean crashed = e instanceof Line.Crash;
            int dropped = link.close(Optional.of(why).filter(_ -> crashed));
            if (e instanceof Line.Breakdown || (crashed && dropped == 0)) {
                turnAway(worker, why);
            } else if (!over) {
                backlog.note("Lost worker " + worker.name() + ": " + why + "."
                        + (dropped == 0 ? "" : " Its runs go on from their checkpoints."));
            }
        } finally {
            link.close(Optional.empty());
            links.remove(link);
            line.dismiss();
        }
    }

    private void turnAway(Member worker, String why) {
        if (turnedAway.add(worker)) {
            backlog.note("Worker " + worker.name() + " is turned away: " + why + (why.endsWith(".") ? "" : "."));
        }
    }

    private void tellOfWaiting(List<Member> workers) {
        List<Member> fit =
                workers.stream().filter(worker -> !turnedAway.contains(worker)).toList();
        String now = waiting;
        if (!links.isEmpty() || !backlog.hasWork()) {
            now = "";
        } else if (fit.isEmpty()) {
            now = "Waiting for a worker. Start 'clew worker " + file.path() + "' on "
                    + (file.members().size() == 1 ? file.members().getFirst() : "any of the members") + ".";
        } else if (fit.stream().allMatch(busy::containsKey)) {
            now = "Waiting for a worker, since all are busy with " + busy.get(fit.getFirst()) + ".";
        }
        if (!now.isEmpty() && !now.equals(waiting)) {
            backlog.note(now);
        }
        waiting = now;
    }
}
