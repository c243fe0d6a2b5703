package org.clew.cli.internal;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.clew.engine.runner.Clusters;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** A worker starts this for each experiment, and talks to it through standard input and output. */
@Command(name = Clusters.SHIFT_COMMAND, hidden = true)
final class ShiftCommand implements Runnable {
    private final Session session;

    @Parameters(index = "0")
    Path folder = Path.of("");

    @Parameters(index = "1")
    int threads;

    ShiftCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        InputStream orders = System.in;
        OutputStream reports = System.out;
        // A plugin may use either.
        System.setIn(InputStream.nullInputStream());
        System.setOut(System.err);
        session.clusters().workShift(folder, threads, orders, reports);
    }
}
