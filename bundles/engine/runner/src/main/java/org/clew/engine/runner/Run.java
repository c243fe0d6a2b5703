package org.clew.engine.runner;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.clew.engine.catalog.Names;
import org.clew.engine.catalog.Stall;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.RunState;
import org.clew.engine.store.Status;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.Summary;
import org.jspecify.annotations.Nullable;

/** One repetition of one configuration, and its status. */
public final class Run {
    private final Job job;
    private final StoredRun stored;
    private long began;
    private volatile Standing standing = Standing.of(RunState.WAITING, 0);
    private volatile double progress;
    private volatile @Nullable Stall stall;

    Run(Job job, int repetition) {
        this.job = job;
        this.stored = job.stored().run(repetition);
    }

    public StoredRun stored() {
        return stored;
    }

    /** As of its last status. */
    public Standing standing() {
        return standing;
    }

    /** As messages name it. */
    public static String name(StoredRun run) {
        return "run " + run.repetition() + " of "
                + Names.quote(run.configuration().manifest().name());
    }

    Job job() {
        return job;
    }

    /** Why it seems to hang. */
    Optional<String> hang() {
        return Optional.of(standing)
                .filter(now -> now.state() == RunState.RUNNING && !now.message().isEmpty())
                .map(Standing::message);
    }

    double progress() {
        return progress;
    }

    /** Whether there is nothing left to train or to test. */
    boolean isComplete() {
        return summary(_ -> {})
                .filter(summary -> job.configuration().tests().stream()
                        .allMatch(test -> Examiner.isScored(summary, test) && Examiner.hasOtherBaselines(job, test)))
                .isPresent();
    }

    synchronized void begin() {
        began = System.nanoTime();
        report(Standing.of(RunState.RUNNING, progress));
    }

    /**
     * Does what is left on this thread, until the end or a stop.
     *
     * @throws RuntimeException if it fails
     */
    Standing execute() {
        stall = new Stall(job.usersPlugins());
        try {
            Setup setup = new Setup(job);
            Trained trained = summary(job.shared().listener()::note)
                    .map(summary -> Trained.load(stored, summary, setup.model))
                    .orElseGet(() -> new Trainer(setup, stored).train(share -> progress = share));
            stored.write(new Examiner(setup, stored).examine(trained));
            return Standing.of(RunState.FINISHED, 1);
        } catch (CancellationException _) {
            return Standing.of(RunState.STOPPED, progress);
        }
    }

    /** Shows that a run on a thread of this process is alive, however long a batch takes. */
    synchronized void heartbeat() {
        if (standing.state() == RunState.RUNNING && stall != null) {
            write(new Standing(
                    RunState.RUNNING, progress, stall.sample(progress).orElse(""), false));
        }
    }

    synchronized void report(Standing now) {
        progress = now.progress();
        write(now);
    }

    private void write(Standing now) {
        stored.write(Status.now(now.state(), now.progress(), (System.nanoTime() - began) / 1e9, now.message()));
        standing = now;
    }

    private Optional<Summary> summary(Consumer<String> notes) {
        try {
            return stored.summary();
        } catch (DamagedFileException e) {
            notes.accept(e.getMessage() + ", so it is written again.");
            return Optional.empty();
        }
    }
}
