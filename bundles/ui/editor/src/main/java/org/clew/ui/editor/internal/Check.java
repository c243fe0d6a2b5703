package org.clew.ui.editor.internal;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.clew.engine.experiment.ExperimentFile;

/**
 * The outcome of checking an experiment.
 *
 * @param line where the fault is, counted from 1; 0 if there is none or it has no line
 * @param path the setting at fault; empty if none is
 */
record Check(boolean passed, String message, int line, String path) {
    private static final Pattern PLACE = Pattern.compile("(?::(\\d+))?: (?:([\\w.-]+): )?(.*)", Pattern.DOTALL);

    /** Stands in while a check takes long. It does not keep the user from starting. */
    static final Check PENDING = passed("Checking…");

    static Check passed(String message) {
        return new Check(true, message, 0, "");
    }

    /** Takes the place from the front of a message, if it lies in this file. */
    static Check failed(ExperimentFile file, String message) {
        Matcher place = PLACE.matcher(
                message.startsWith(file.source())
                        ? message.substring(file.source().length())
                        : "");
        if (!place.matches()) {
            return new Check(false, message, 0, "");
        }
        int line = place.group(1) == null ? 0 : Integer.parseInt(place.group(1));
        String path = Objects.toString(place.group(2), "");
        return new Check(
                false,
                (line == 0 ? "" : "Line " + line + ": ") + (path.isEmpty() ? "" : path + ": ") + place.group(3),
                line,
                path);
    }
}
