package org.clew.engine.store;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file that Clew wrote is no longer as it was written. */
public final class DamagedFileException extends RuntimeException {

    DamagedFileException(Path file, @Nullable Throwable cause) {
        super(file + " is damaged", cause);
    }
}
