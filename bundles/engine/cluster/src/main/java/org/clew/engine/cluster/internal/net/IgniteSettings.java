package org.clew.engine.cluster.internal.net;

import java.io.ObjectInputFilter;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.apache.ignite.Ignite;
import org.apache.ignite.configuration.IgniteConfiguration;
import org.apache.ignite.failure.AbstractFailureHandler;
import org.apache.ignite.failure.FailureContext;
import org.apache.ignite.spi.communication.tcp.TcpCommunicationSpi;
import org.apache.ignite.spi.discovery.tcp.TcpDiscoverySpi;
import org.apache.ignite.spi.discovery.tcp.ipfinder.vm.TcpDiscoveryVmIpFinder;
import org.clew.engine.store.Disk;

/** Ignite, cut down to membership and messages, and kept from everything outside the cluster file. */
final class IgniteSettings {
    /** How long a process may be silent before the others drop it. */
    static final Duration SILENCE = Duration.ofSeconds(10);

    private static final int POOL = 2;

    /** A second fence, for any stream that Ignite opens without its list. */
    private static final String SERIAL_FILTER = "maxdepth=64;maxarray=" + Network.MAX_BYTES
            + ";org.apache.ignite.**;javax.cache.**;java.lang.*;java.util.**;java.net.Inet*;java.net.SocketAddress;!*";

    private IgniteSettings() {}

    /** What Ignite reads only from system properties. Due before any of its classes is used. */
    static void confine(Addresses addresses, Path folder) {
        // Ignite adds its own classes and the JDK's values to this list. Clew sends nothing but bytes.
        Path allowed = folder.resolve("allowed-classes.txt");
        Disk.write(allowed, new byte[0]);
        System.setProperty("IGNITE_MARSHALLER_WHITELIST", allowed.toString());
        System.setProperty("IGNITE_ENABLE_OBJECT_INPUT_FILTER_AUTOCONFIGURATION", "false");
        System.setProperty("IGNITE_LOCAL_HOST", addresses.own().getHostAddress());
        System.setProperty("IGNITE_UPDATE_NOTIFIER", "false");
        System.setProperty("IGNITE_DIAGNOSTIC_ENABLED", "false");
        System.setProperty("IGNITE_DUMP_THREADS_ON_FAILURE", "false");
        Stream.of(
                        "NO_SHUTDOWN_HOOK",
                        "NO_ASCII",
                        "MBEANS_DISABLED",
                        "PERFORMANCE_SUGGESTIONS_DISABLED",
                        "JVM_PAUSE_DETECTOR_DISABLED")
                .forEach(flag -> System.setProperty("IGNITE_" + flag, "true"));
        if (ObjectInputFilter.Config.getSerialFilter() == null) {
            ObjectInputFilter.Config.setSerialFilter(ObjectInputFilter.Config.createFilter(SERIAL_FILTER));
        }
    }

    /**
     * The configuration of one node.
     *
     * @param contacts chooses, from the cluster's addresses but the node's own, those at which it asks to be let in
     * @param onFailure hears if the node is cut off or breaks
     */
    static IgniteConfiguration node(
            Addresses addresses, Path folder, UnaryOperator<List<InetSocketAddress>> contacts, Runnable onFailure) {
        ClusterFile file = addresses.file();
        SSLContext tls = file.tls();
        UUID id = UUID.randomUUID();
        return new IgniteConfiguration()
                .setIgniteInstanceName(id.toString())
                .setConsistentId(id.toString())
                .setLocalHost(addresses.own().getHostAddress())
                .setSslContextFactory(() -> tls)
                .setDiscoverySpi(new Discovery(addresses, contacts))
                .setCommunicationSpi(communication(file))
                .setConnectorConfiguration(null)
                .setClientConnectorConfiguration(null)
                .setPeerClassLoadingEnabled(false)
                // Otherwise every variable of the environment goes to the other nodes.
                .setIncludeProperties()
                .setIgniteHome(folder.toString())
                .setWorkDirectory(folder.toString())
                .setFailureDetectionTimeout(SILENCE.toMillis())
                .setFailureHandler(new AbstractFailureHandler() {
                    @Override
                    protected boolean handle(Ignite ignite, FailureContext failure) {
                        onFailure.run();
                        return true;
                    }
                })
                .setGridLogger(new IgniteLog())
                .setMetricsLogFrequency(0)
                .setStripedPoolSize(POOL)
                .setDataStreamerThreadPoolSize(1)
                .setPublicThreadPoolSize(POOL);
    }

    private static TcpCommunicationSpi communication(ClusterFile file) {
        TcpCommunicationSpi communication = new TcpCommunicationSpi();
        communication.setLocalPort(file.port() + ClusterFile.SLOTS);
        communication.setLocalPortRange(ClusterFile.SLOTS);
        communication.setSelectorsCount(POOL);
        // Ignite's 2 s would break off a large file on a slow line.
        communication.setSocketWriteTimeout(SILENCE.toMillis());
        return communication;
    }

    /** Uses a fixed list of addresses, where the default is multicast. */
    private static final class Discovery extends TcpDiscoverySpi {
        private final List<InetSocketAddress> all;
        private final UnaryOperator<List<InetSocketAddress>> contacts;

        Discovery(Addresses addresses, UnaryOperator<List<InetSocketAddress>> contacts) {
            this.all = addresses.all();
            this.contacts = contacts;
            TcpDiscoveryVmIpFinder finder = new TcpDiscoveryVmIpFinder();
            finder.registerAddresses(all);
            setIpFinder(finder);
            setLocalPort(addresses.file().port());
            setLocalPortRange(ClusterFile.SLOTS);
            setReconnectDelay(200);
        }

        @Override
        protected Collection<InetSocketAddress> resolvedAddresses() {
            Collection<InetSocketAddress> own = locNode.socketAddresses();
            return contacts.apply(
                    all.stream().filter(address -> !own.contains(address)).toList());
        }
    }
}
