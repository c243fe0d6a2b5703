package org.clew.engine.binding;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Names;

/**
 * Finds the files that a document names.
 *
 * @param folder the document's own; a relative path that leads nowhere from there is taken from the working directory
 * @param shipped the folder that the prefix {@code clew:} stands for
 */
public record Locations(Path folder, Path shipped) {
    private static final String SHIPPED = "clew:";

    /** For paths on the command line. */
    public static Locations here(Path shipped) {
        return new Locations(Path.of(""), shipped);
    }

    public Path find(String typed) {
        try {
            if (typed.startsWith(SHIPPED)) {
                return shipped.resolve(typed.substring(SHIPPED.length()));
            }
            Path beside = folder.resolve(typed);
            return Files.exists(beside) || !Files.exists(Path.of(typed)) ? beside : Path.of(typed);
        } catch (InvalidPathException e) {
            throw new BadInputException(Names.quote(typed) + " is not a path: " + e.getReason(), e);
        }
    }
}
