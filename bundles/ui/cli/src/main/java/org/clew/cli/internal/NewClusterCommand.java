package org.clew.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new-cluster",
        description = "Writes a cluster file with its keys, which only you can read.",
        footer = {"", "Example: clew new-cluster lab.cluster --members ada,grace,10.0.0.7"})
final class NewClusterCommand implements Runnable {
    private final Session session;

    @Parameters(paramLabel = "FILE", description = "The file to write.")
    Path file = Path.of("");

    @Option(
            names = "--members",
            paramLabel = "HOST",
            split = ",",
            description = "The names or IP addresses of all machines that take part, the one that submits too."
                    + " Default: this machine alone, on loopback.")
    List<String> members = new ArrayList<>();

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The first of the ports to listen on. Default: one picked at random.")
    @Nullable
    Integer port;

    NewClusterCommand(Session session) {
        this.session = session;
    }

    @Override
    public void run() {
        String ports = session.clusters().create(file, members, Optional.ofNullable(port));
        session.note("Wrote " + file + ", for " + ports + (members.isEmpty() ? " on this machine alone." : ".")
                + " It holds the keys, so keep it to yourself.");
        session.note(members.isEmpty() ? "Next:" : "Copy it to the members. Then:");
        session.note("  clew worker " + file + (members.isEmpty() ? "" : "    (on each)"));
        session.note("  clew run quickstart --cluster " + file);
    }
}
