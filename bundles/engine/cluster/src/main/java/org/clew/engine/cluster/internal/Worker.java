package org.clew.engine.cluster.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.clew.engine.catalog.Names;
import org.clew.engine.cluster.internal.net.Member;
import org.clew.engine.cluster.internal.net.Network;
import org.clew.engine.cluster.internal.wire.Answer;
import org.clew.engine.cluster.internal.wire.Call;
import org.clew.engine.cluster.internal.wire.Wire;
import org.clew.engine.store.StorageException;
import org.jspecify.annotations.Nullable;

/** Serves one submitter at a time. It holds nothing that matters: the submitter alone stores results. Thread-safe. */
final class Worker implements Network.Service, AutoCloseable {
    /** A submitter calls several times a second, so after this it has hung, or its last word was lost. */
    private static final Duration NEGLECT = Duration.ofMinutes(2);

    private final List<String> clew;
    private final String build;
    private final int threads;
    private final Consumer<String> notes;
    private final Set<Member> turnedAway = new HashSet<>();
    private @Nullable Job job;
    private boolean closed;

    /** Started ahead, so that an experiment need not wait for it. */
    private @Nullable ShiftProcess spare;

    private static final class Job {
        final Member submitter;
        final Call.Hire hire;

        @Nullable
        ShiftProcess process;

        int runs;
        boolean relaying;
        long heard = System.nanoTime();

        Job(Member submitter, Call.Hire hire) {
            this.submitter = submitter;
            this.hire = hire;
        }
    }

    Worker(List<String> clew, String build, int threads, Consumer<String> notes) {
        this.clew = clew;
        this.build = build;
        this.threads = threads;
        this.notes = notes;
    }

    @Override
    public byte[] answer(Member caller, byte[] call) throws IOException {
        return Wire.encode(
                switch (Wire.decode(call, Call.class)) {
                    case Call.Look _ -> look();
                    case Call.Hire hire -> hire(caller, hire);
                    case Call.Relay relay -> relay(relay);
                    case Call.Dismiss dismiss -> dismiss(dismiss.shift());
                });
    }

    /** Due about once a second. */
    synchronized void tend(Supplier<List<Member>> cluster) {
        // Asked for under the lock, so that a submitter that has just hired this worker is among them.
        List<Member> members = cluster.get();
        if (job != null
                && (!members.contains(job.submitter)
                        || (!job.relaying && System.nanoTime() - job.heard > NEGLECT.toNanos()))) {
            end("Lost touch with " + job.submitter.name() + ", so its runs are dropped here.");
        }
        turnedAway.retainAll(members);
        for (Member member : members) {
            Installation.mismatch(build, member.build())
                    .filter(_ -> !member.isWorker() && turnedAway.add(member))
                    .ifPresent(why -> notes.accept("Turned away by " + member.name() + ": " + why + "."));
        }
        if (job == null && spare == null && !closed) {
            try {
                spare = new ShiftProcess(clew, threads);
            } catch (IOException | StorageException _) {
                // The next submitter meets the same fault, and is told of it.
            }
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (job != null) {
            end("Stopped. The runs go on elsewhere from their checkpoints.");
        }
        if (spare != null) {
            spare.close();
        }
    }

    private synchronized Answer look() {
        return job == null
                ? new Answer.Free()
                : new Answer.Busy(job.hire.experiment() + " from " + job.submitter.name(), job.runs);
    }

    private synchronized Answer hire(Member caller, Call.Hire hire) {
        if (closed || (job != null && !job.submitter.equals(caller))) {
            return look();
        }
        if (job != null) {
            end("Beginning afresh for " + caller.name() + ".");
        }
        job = new Job(caller, hire);
        notes.accept("Working on " + Names.quote(hire.experiment()) + " for " + caller.name() + ".");
        return new Answer.Hired();
    }

    private Answer relay(Call.Relay relay) {
        Job own;
        ShiftProcess process;
        synchronized (this) {
            if (job == null || !job.hire.shift().equals(relay.shift())) {
                return new Answer.Free();
            }
            own = job;
            try {
                process = process(own);
            } catch (IOException | StorageException e) {
                return new Answer.Crashed("it cannot start a process for its runs: " + e.getMessage());
            }
            own.runs = relay.runs();
            own.relaying = true;
        }
        Answer answer = process.relay(relay.order());
        synchronized (this) {
            own.relaying = false;
            own.heard = System.nanoTime();
            // A process that this worker ended has not crashed.
            return own.equals(job) ? answer : new Answer.Free();
        }
    }

    private ShiftProcess process(Job own) throws IOException {
        if (own.process == null) {
            if (spare != null && !spare.isAlive()) {
                spare.close();
                spare = null;
            }
            own.process = spare != null ? spare : new ShiftProcess(clew, threads);
            spare = null;
        }
        return own.process;
    }

    private synchronized Answer dismiss(UUID shift) {
        if (job != null && job.hire.shift().equals(shift)) {
            end("Done with " + Names.quote(job.hire.experiment()) + ".");
        }
        return new Answer.Free();
    }

    private void end(String message) {
        Optional.ofNullable(requireNonNull(job).process).ifPresent(ShiftProcess::close);
        job = null;
        notes.accept(message);
    }
}
