package org.clew.host;

import java.util.List;

/** The service that the launcher calls on the main thread once the core feature has started. */
public interface Application {

    /** Carries out a command line and returns the exit status. */
    int run(List<String> arguments);
}
