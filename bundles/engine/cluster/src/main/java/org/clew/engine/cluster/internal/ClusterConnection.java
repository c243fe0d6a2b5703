package org.clew.engine.cluster.internal;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.clew.engine.cluster.internal.net.ClusterFile;
import org.clew.engine.cluster.internal.net.Member;
import org.clew.engine.cluster.internal.net.Network;
import org.clew.engine.cluster.internal.wire.Answer;
import org.clew.engine.runner.Backlog;
import org.clew.engine.runner.Clusters;
import org.clew.engine.runner.WorkerState;
import org.clew.engine.runner.WorkerState.Activity;
import org.jspecify.annotations.Nullable;

/** Joins a cluster when it is first needed, and stays for all the experiments of a command. */
final class ClusterConnection implements Clusters.Connection {
    private final ClusterFile file;
    private final Installation installation;
    private final String build;
    private final Supplier<Network> joining;
    private @Nullable Network network;

    ClusterConnection(ClusterFile file, Installation installation, String build, Supplier<Network> joining) {
        this.file = file;
        this.installation = installation;
        this.build = build;
        this.joining = joining;
    }

    @Override
    public void work(Backlog backlog) {
        if (backlog.hasWork()) {
            Submission submission = new Submission(backlog, build, installation.jars());
            new Dispatcher(network(), file, submission).work();
        }
    }

    @Override
    public List<WorkerState> workers() {
        Network joined = network();
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            return joined.members().stream()
                    .filter(Member::isWorker)
                    .map(worker -> CompletableFuture.supplyAsync(() -> look(new Line(joined, worker)), threads))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        }
    }

    @Override
    public void close() {
        if (network != null) {
            network.close();
        }
    }

    private WorkerState look(Line line) {
        Member worker = line.worker();
        if (!worker.build().equals(build)) {
            return seen(worker, 0, Activity.TURNED_AWAY, "it has Clew " + worker.build() + ", not " + build);
        }
        try {
            return line.look() instanceof Answer.Busy(String experiment, int runs)
                    ? seen(worker, runs, Activity.BUSY, experiment)
                    : seen(worker, 0, Activity.IDLE, "");
        } catch (IOException e) {
            return seen(worker, 0, Activity.SILENT, String.valueOf(e.getMessage()));
        }
    }

    private static WorkerState seen(Member worker, int runs, Activity state, String detail) {
        return new WorkerState(worker.name(), worker.threads(), runs, state, detail);
    }

    private Network network() {
        if (network == null) {
            network = joining.get();
        }
        return network;
    }
}
