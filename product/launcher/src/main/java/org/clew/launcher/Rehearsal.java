package org.clew.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.clew.host.Application;

/**
 * Carries out several commands in one process, until one fails. The build learns from it which classes to archive, and
 * tries the manual's examples with it.
 */
final class Rehearsal {
    /** Names a file in which each line is a command, with tabs between its arguments. */
    static final String PROPERTY = "clew.rehearsal";

    private Rehearsal() {}

    static int run(Application application, Path commands) throws IOException {
        for (String line : Files.readAllLines(commands)) {
            int status = application.run(List.of(line.split("\t", -1)));
            if (status != 0) {
                System.err.println("This failed: clew " + line.replace('\t', ' '));
                return status;
            }
        }
        return 0;
    }
}
