package org.clew.engine.cluster.internal.net;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.ignite.Ignite;
import org.apache.ignite.IgniteException;
import org.apache.ignite.Ignition;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.spi.discovery.tcp.internal.TcpDiscoveryNode;
import org.clew.api.BadInputException;

/** One stay in a cluster. A process that is dropped needs a new node to come back. */
final class IgniteNode implements AutoCloseable {
    private static final String TOPIC = "clew";
    private static final String BUILD = "clew.build";
    private static final String THREADS = "clew.threads";

    private final Addresses addresses;
    private final AtomicBoolean failed = new AtomicBoolean();
    private final Ignite ignite;

    /** Joins through the addresses that the contacts choose, or founds the cluster if they choose none. */
    IgniteNode(
            Addresses addresses,
            Path folder,
            String build,
            int threads,
            UnaryOperator<List<InetSocketAddress>> contacts) {
        this.addresses = addresses;
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        // Ignite finds its own services through this, and its threads inherit it.
        thread.setContextClassLoader(Ignition.class.getClassLoader());
        try {
            ignite = Ignition.start(IgniteSettings.node(addresses, folder, contacts, () -> failed.set(true))
                    .setUserAttributes(Map.of(BUILD, build, THREADS, threads)));
        } catch (IgniteException e) {
            throw new BadInputException(addresses.file().path() + ": cannot join the cluster. " + explain(e), e);
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    void listen(BiConsumer<Member, byte[]> listener) {
        ignite.message().localListen(TOPIC, (sender, message) -> {
            ClusterNode node = ignite.cluster().node(sender);
            if (node != null && message instanceof byte[] bytes) {
                listener.accept(member(node), bytes);
            }
            return true;
        });
    }

    void send(Member member, byte[] message) throws IOException {
        try {
            ignite.message(ignite.cluster().forNodeId(member.id())).send(TOPIC, message);
        } catch (IgniteException | IllegalStateException e) {
            throw new IOException("it cannot be reached", e);
        }
    }

    String name() {
        return addresses.name(address(ignite.cluster().localNode()));
    }

    List<Member> others() {
        return nodes().filter(node -> !node.isLocal())
                .map(this::member)
                .sorted(Comparator.comparing(Member::name))
                .toList();
    }

    /** The addresses that the file lists before any of those of this node's cluster. */
    List<InetSocketAddress> earlierAddresses() {
        Set<InetSocketAddress> taken = nodes().map(IgniteNode::address).collect(Collectors.toSet());
        return addresses.all().stream()
                .takeWhile(address -> !taken.contains(address))
                .toList();
    }

    boolean hasFailed() {
        return failed.get();
    }

    @Override
    public void close() {
        failed.set(true);
        Ignition.stop(ignite.name(), true);
    }

    private Stream<ClusterNode> nodes() {
        try {
            return hasFailed() ? Stream.empty() : ignite.cluster().nodes().stream();
        } catch (IllegalStateException _) {
            // It was closed just now.
            return Stream.empty();
        }
    }

    private Member member(ClusterNode node) {
        return new Member(
                node.id(),
                addresses.name(address(node)),
                String.valueOf(node.<Object>attribute(BUILD)),
                node.<Object>attribute(THREADS) instanceof Integer threads ? threads : 0);
    }

    private static InetSocketAddress address(ClusterNode node) {
        return ((TcpDiscoveryNode) node).socketAddresses().iterator().next();
    }

    private String explain(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (message.contains("Failed to bind")) {
            return "This machine has none free of the " + addresses.file().ports() + ", which are enough for "
                    + ClusterFile.SLOTS + " processes. End some, or change the port in every copy of the file.";
        }
        if (message.contains("different version numbers")) {
            return "Its processes run another version of Clew. Install the same one everywhere.";
        }
        if (failure.getCause() != null) {
            return explain(failure.getCause());
        }
        return "Check that the members can reach each other on "
                + addresses.file().ports() + ". Ignite says: " + message.replaceFirst("(?s) \\[.*", "");
    }
}
