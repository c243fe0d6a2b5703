package org.clew.engine.cluster.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.clew.engine.catalog.PluginRegistry;
import org.clew.engine.cluster.internal.net.ClusterFile;
import org.clew.engine.cluster.internal.net.IgniteNetwork;
import org.clew.engine.cluster.internal.net.Network;
import org.clew.engine.cluster.internal.net.Scratch;
import org.clew.engine.extensions.PluginFolders;
import org.clew.engine.runner.Clusters;
import org.clew.host.Host;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Puts the parts together for each of the roles that a process can have in a cluster. */
@Component
public final class ClusterService implements Clusters {
    private static final Duration TEND_EVERY = Duration.ofMillis(500);

    private final Installation installation;

    /** In the framework's storage, which is private to this process and goes with it. */
    private final Path folder;

    @Activate
    public ClusterService(
            BundleContext context,
            @Reference Host host,
            @Reference PluginFolders folders,
            @Reference PluginRegistry registry) {
        installation = new Installation(host, folders, registry);
        folder = context.getDataFile("ignite").toPath().toAbsolutePath();
    }

    @Override
    public String create(Path file, List<String> members, Optional<Integer> port) {
        return ClusterFile.create(file, members, port);
    }

    @Override
    public void serve(Path path, int threads, Consumer<String> notes) {
        ClusterFile file = ClusterFile.read(path);
        String build = installation.build();
        Worker worker = new Worker(installation.host().command(), build, threads, notes);
        Runtime.getRuntime().addShutdownHook(new Thread(worker::close));
        Network network = new IgniteNetwork(file, folder, build, threads, worker, notes);
        notes.accept("Worker " + network.name() + " is ready, with " + threads + (threads == 1 ? " thread" : " threads")
                + ". Ctrl-C stops it.");
        while (true) {
            worker.tend(network::members);
            LockSupport.parkNanos(TEND_EVERY.toNanos());
        }
    }

    @Override
    public void workShift(Path scratch, int threads, InputStream orders, OutputStream reports) {
        new Shift(scratch, threads, installation).serve(orders, reports);
        // The worker was killed, and cannot clear up. This folder holds the framework's storage too.
        Scratch.at(scratch).ifPresent(Scratch::close);
        Runtime.getRuntime().halt(0);
    }

    @Override
    public Connection connect(Path path, Consumer<String> notes) {
        ClusterFile file = ClusterFile.read(path);
        String build = installation.build();
        Network.Service none = (_, _) -> {
            throw new IOException("this is no worker");
        };
        return new ClusterConnection(
                file, installation, build, () -> new IgniteNetwork(file, folder, build, 0, none, notes));
    }
}
