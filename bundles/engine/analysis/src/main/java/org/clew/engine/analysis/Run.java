package org.clew.engine.analysis;

import java.util.Locale;
import java.util.Optional;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.RunState;
import org.clew.engine.store.Status;
import org.clew.engine.store.StorageException;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.Summary;
import org.clew.engine.store.TestResult;

/**
 * One run, as it stood when it was read.
 *
 * @param summary present if, and only if, it has finished
 * @param message why it failed or cannot be read; otherwise empty
 */
public record Run(StoredRun stored, State state, Optional<Summary> summary, String message) {

    /** A {@link RunState}, or a run whose files cannot be read. */
    public enum State {
        FINISHED,
        RUNNING,
        STOPPED,
        WAITING,
        FAILED,
        DAMAGED;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Run read(StoredRun stored) {
        try {
            Optional<Summary> summary = stored.summary();
            if (summary.isPresent()) {
                return new Run(stored, State.FINISHED, summary, "");
            }
            State state = State.valueOf(stored.unfinishedState().name());
            String message =
                    state == State.FAILED ? stored.status().map(Status::message).orElse("") : "";
            return new Run(stored, state, Optional.empty(), message);
        } catch (DamagedFileException | StorageException e) {
            return new Run(stored, State.DAMAGED, Optional.empty(), String.valueOf(e.getMessage()));
        }
    }

    public int repetition() {
        return stored.repetition();
    }

    public Optional<TestResult> test(String name) {
        return summary.flatMap(finished -> finished.test(name));
    }
}
