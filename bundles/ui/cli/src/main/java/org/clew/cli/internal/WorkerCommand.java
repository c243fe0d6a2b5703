package org.clew.cli.internal;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "worker",
        description = "Serves runs to a cluster until it is stopped. It uses the plugins of whoever submits them.",
        footer = {"", "Example: clew worker lab.cluster --threads 8"})
final class WorkerCommand implements Runnable {
    private final Session session;

    @Parameters(paramLabel = "FILE", description = "A file that 'clew new-cluster' wrote.")
    Path file = Path.of("");

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    WorkerCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        session.clusters().serve(file, threads.count(), session::note);
    }
}
