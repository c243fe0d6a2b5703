package org.clew.engine.document;

import org.clew.api.BadInputException;

/**
 * Where something was written.
 *
 * @param source a file, or an option of the command line
 * @param line counted from 1; 0 if the source has no lines
 */
public record Place(String source, int line) {

    public BadInputException error(String message) {
        return new BadInputException(this + ": " + message);
    }

    @Override
    public String toString() {
        return line == 0 ? source : source + ":" + line;
    }
}
