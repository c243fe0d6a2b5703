package org.clew.engine.runner;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.clew.engine.catalog.Stall;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.RunState;
import org.clew.engine.store.Status;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.Summary;
import org.jspecify.annotations.Nullable;

/** One repetition of one configuration, and its status. */
final class Run {
    private final Job job;
    private final StoredRun stored;
    private long began;
    private RunState state = RunState.WAITING;
    private volatile double progress;
    private volatile @Nullable Stall stall;
    private volatile String warning = "";

    Run(Job job, int repetition) {
        this.job = job;
        this.stored = job.stored().run(repetition);
    }

    StoredRun stored() {
        return stored;
    }

    Job job() {
        return job;
    }

    /** Why it seems to hang, as of the last heartbeat. */
    Optional<String> hang() {
        return Optional.of(warning).filter(text -> !text.isEmpty());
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

    /**
     * Does what is left, and gives whether it came to the end rather than being stopped.
     *
     * @throws RuntimeException if it fails, in which case {@link #fail} is due
     */
    boolean execute() {
        began = System.nanoTime();
        stall = new Stall(job.usersPlugins());
        report(RunState.RUNNING, "");
        try {
            Setup setup = new Setup(job);
            Trained trained = summary(job.shared().listener()::note)
                    .map(summary -> Trained.load(stored, summary, setup.model))
                    .orElseGet(() -> new Trainer(setup, stored).train(share -> progress = share));
            stored.write(new Examiner(setup, stored).examine(trained));
            progress = 1;
            report(RunState.FINISHED, "");
            return true;
        } catch (CancellationException _) {
            report(RunState.STOPPED, "");
            return false;
        }
    }

    void fail(String message) {
        report(RunState.FAILED, message);
    }

    /** Shows that the process is alive, however long a batch takes. */
    synchronized void heartbeat() {
        if (state == RunState.RUNNING) {
            warning = stall == null ? "" : stall.sample(progress).orElse("");
            report(state, warning);
        }
    }

    private synchronized void report(RunState newState, String message) {
        state = newState;
        stored.write(Status.now(state, progress, (System.nanoTime() - began) / 1e9, message));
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
