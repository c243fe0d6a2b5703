package org.clew.api;

/** A fault in what the user gave. The message names the cause and the mend, and is shown without a stack trace. */
public final class BadInputException extends RuntimeException {

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same fault with its place, such as a file and line, in front. */
    public BadInputException at(String place) {
        return new BadInputException(place + ": " + getMessage(), this);
    }
}
