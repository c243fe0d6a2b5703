package org.clew.engine.runner;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The service of the feature {@code cluster}, which a command starts only if it needs it. A cluster file that is faulty
 * or does not fit this machine gives a {@link org.clew.api.BadInputException}.
 */
public interface Clusters {
    String FEATURE = "cluster";

    /** The hidden command that calls {@link #workShift}. */
    String SHIFT_COMMAND = "worker-shift";

    /** Writes a cluster file with new keys, and gives the ports that its members listen on, in words. */
    String create(Path file, List<String> members, Optional<Integer> port);

    /** Serves runs until the process ends. */
    void serve(Path file, int threads, Consumer<String> notes);

    /** Is the process in which a worker carries out one experiment's runs, and ends with it. */
    void workShift(Path folder, int threads, InputStream orders, OutputStream reports);

    /** Joins a cluster in order to use its workers. Nothing is contacted until that is first needed. */
    Connection connect(Path file, Consumer<String> notes);

    /** A cluster, as a process that is no worker sees it. */
    interface Connection extends Workforce, AutoCloseable {
        /** By name. */
        List<WorkerState> workers();

        @Override
        void close();
    }
}
