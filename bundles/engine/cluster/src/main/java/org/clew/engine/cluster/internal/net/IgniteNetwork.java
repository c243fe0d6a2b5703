package org.clew.engine.cluster.internal.net;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.clew.api.BadInputException;

/** A network that keeps its process in the cluster through freezes and broken lines. */
public final class IgniteNetwork implements Network {
    private static final Duration LOOK_EVERY = Duration.ofSeconds(3);

    /** A process that is just joining is outside the cluster too, but not for so many looks. */
    private static final int LOOKS_APART = 3;

    private final Addresses addresses;
    private final Probe probe;
    private final Path folder;
    private final String build;
    private final int threads;
    private final Consumer<String> notes;
    private final Calls calls;
    private volatile IgniteNode node;
    private volatile boolean closed;

    /**
     * Joins a cluster, or founds it.
     *
     * @param folder for Ignite's own files
     * @param threads what it offers as a worker, or 0
     * @throws BadInputException if it cannot
     */
    public IgniteNetwork(
            ClusterFile file, Path folder, String build, int threads, Service service, Consumer<String> notes) {
        this.addresses = new Addresses(file, notes);
        this.probe = new Probe(addresses);
        this.folder = folder;
        this.build = build;
        this.threads = threads;
        this.notes = notes;
        refuseStrangers();
        IgniteSettings.confine(addresses, folder);
        calls = new Calls(service);
        node = join(ClusterFile.SLOTS);
        Thread.ofPlatform().name("cluster watch").daemon().start(this::watch);
    }

    @Override
    public String name() {
        return node.name();
    }

    @Override
    public List<Member> members() {
        return node.others();
    }

    @Override
    public byte[] call(Member member, byte[] call, Duration patience) throws IOException {
        return calls.call(node, member, call, patience);
    }

    @Override
    public void close() {
        closed = true;
        node.close();
    }

    /** TLS would refuse this process anyway. It would then found a cluster of its own, and wait there in vain. */
    private void refuseStrangers() {
        List<InetSocketAddress> strangers = probe.find(Probe.Found.STRANGER, addresses.all());
        if (!strangers.isEmpty()
                && probe.find(Probe.Found.MEMBER, addresses.all()).isEmpty()) {
            throw new BadInputException(addresses.file().path() + ": refused by " + addresses.name(strangers.getFirst())
                    + ", which has another cluster's keys. Use a copy of that cluster's file, or change the port in"
                    + " this one.");
        }
    }

    private IgniteNode join(int contacts) {
        IgniteNode joined = new IgniteNode(
                addresses,
                folder,
                build,
                threads,
                others -> probe.find(Probe.Found.MEMBER, others).stream()
                        .limit(contacts)
                        .toList());
        joined.listen((sender, message) -> calls.receive(joined, sender, message));
        return joined;
    }

    /**
     * Ignite never joins the halves of a cluster that has split. So the true cluster is the one with the first address
     * that answers, and a process that finds itself in another moves there.
     */
    private void watch() {
        int apart = 0;
        while (!closed) {
            // Unlike nanoTime, this goes on while a machine sleeps.
            long began = System.currentTimeMillis();
            LockSupport.parkNanos(LOOK_EVERY.toNanos());
            apart = probe.find(Probe.Found.MEMBER, node.earlierAddresses()).isEmpty() ? 0 : apart + 1;
            boolean wasFrozen = System.currentTimeMillis() - began > IgniteSettings.SILENCE.toMillis();
            if (!closed && (wasFrozen || node.hasFailed() || apart >= LOOKS_APART)) {
                apart = 0;
                rejoin();
            }
        }
    }

    private void rejoin() {
        node.close();
        try {
            node = join(1);
            notes.accept("Lost touch with the cluster, and joined it again as " + node.name() + ".");
        } catch (BadInputException e) {
            notes.accept("Warning: " + e.getMessage());
        }
    }
}
