package org.clew.engine.runner;

import java.util.Arrays;
import java.util.List;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Culprit;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.store.RunState;
import org.clew.engine.store.StorageException;
import org.clew.engine.store.StoredRun;

/** Why a run ended early. The cause is worth showing only to someone who wants the detail. */
public record Failure(StoredRun run, String message, Throwable cause) {

    static Failure of(StoredRun run, Throwable cause, List<PluginInfo> usersPlugins) {
        String message = switch (cause) {
            case BadInputException _, StorageException _, PluginFault _ -> String.valueOf(cause.getMessage());
            case OutOfMemoryError _ ->
                "out of memory. Use a smaller population, network or maze set, or fewer threads.";
            default -> Culprit.explain(cause, usersPlugins).orElseGet(() -> elsewhere(cause, usersPlugins));
        };
        return new Failure(run, message, cause);
    }

    /** One that another process met. */
    static Failure reported(StoredRun run, Standing standing) {
        String message = standing.message();
        return new Failure(
                run, message, standing.badInput() ? new BadInputException(message) : new RuntimeException(message));
    }

    /** What a plugin returned, such as null or too few parents, fails only in the code that uses it. */
    private static String elsewhere(Throwable cause, List<PluginInfo> usersPlugins) {
        String place = Arrays.stream(cause.getStackTrace())
                .findFirst()
                .map(frame -> " at " + frame)
                .orElse("");
        return cause
                + place
                + (usersPlugins.isEmpty()
                        ? ""
                        : ". The cause may be what " + PluginFault.names(usersPlugins)
                                + " returned: run its contract test.");
    }

    /** Whether the experiment or its files are at fault, rather than Clew, a plugin or the machine. */
    public boolean isBadInput() {
        return cause instanceof BadInputException;
    }

    /** Whether a file could not be read or written, which stops every other run too. */
    public boolean isOfStorage() {
        return cause instanceof StorageException;
    }

    Standing standing(double progress) {
        return new Standing(RunState.FAILED, progress, message, isBadInput());
    }
}
