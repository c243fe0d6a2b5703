package org.clew.engine.runner;

import java.util.Arrays;
import org.clew.api.BadInputException;
import org.clew.engine.store.StorageException;
import org.clew.engine.store.StoredRun;

/** Why a run ended early. The cause is worth showing only to someone who wants the detail. */
public record Failure(StoredRun run, String message, Throwable cause) {

    static Failure of(StoredRun run, Throwable cause) {
        String message = switch (cause) {
            case BadInputException _, StorageException _ -> String.valueOf(cause.getMessage());
            case OutOfMemoryError _ ->
                "out of memory. Use a smaller population, network or maze set, or fewer threads.";
            default ->
                cause
                        + Arrays.stream(cause.getStackTrace())
                                .findFirst()
                                .map(frame -> " at " + frame)
                                .orElse("");
        };
        return new Failure(run, message, cause);
    }

    /** Whether the experiment or its files are at fault, rather than Clew, a plugin or the machine. */
    public boolean isBadInput() {
        return cause instanceof BadInputException;
    }
}
