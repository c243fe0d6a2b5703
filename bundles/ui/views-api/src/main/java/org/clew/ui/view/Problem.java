package org.clew.ui.view;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Objects;

/**
 * Something that went wrong.
 *
 * @param source what was being done, or the file or plugin at fault
 * @param message the fault and its mend, in plain words
 * @param detail a stack trace or a log, shown on request; may be empty
 */
public record Problem(String source, String message, String detail) {

    /** The selected value that holds the problems so far, newest first. Select an empty one to clear them. */
    public record Log(List<Problem> problems) {}

    public static Problem of(String source, Throwable cause) {
        StringWriter trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        return new Problem(source, Objects.requireNonNullElse(cause.getMessage(), cause.toString()), trace.toString());
    }
}
