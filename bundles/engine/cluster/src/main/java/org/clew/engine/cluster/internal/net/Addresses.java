package org.clew.engine.cluster.internal.net;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.clew.api.BadInputException;
import org.clew.engine.catalog.Names;

/** Where a cluster's processes may be, in the order of its file. */
final class Addresses {
    private final ClusterFile file;
    private final SequencedMap<InetAddress, String> hosts = new LinkedHashMap<>();
    private final InetAddress own;

    /**
     * Looks up the members. A name that is unknown is left out, since its machine may have been retired.
     *
     * @throws BadInputException if this machine is not among them
     */
    Addresses(ClusterFile file, Consumer<String> notes) {
        this.file = file;
        for (String member : file.members()) {
            try {
                hosts.putIfAbsent(InetAddress.getByName(member), member);
            } catch (UnknownHostException _) {
                notes.accept("Warning: the member " + Names.quote(member) + " of " + file.path()
                        + " is left out, since no machine goes by that name.");
            }
        }
        hosts.forEach(this::check);
        own = hosts.keySet().stream()
                .filter(Addresses::isOwn)
                .findFirst()
                .orElseThrow(() -> new BadInputException(file.path() + ": this machine is none of the members ("
                        + String.join(", ", file.members()) + "). Add its name or IP address to every copy."));
    }

    ClusterFile file() {
        return file;
    }

    /** The only address that this process listens on. */
    InetAddress own() {
        return own;
    }

    List<InetSocketAddress> all() {
        return hosts.keySet().stream()
                .flatMap(host -> IntStream.range(0, ClusterFile.SLOTS)
                        .mapToObj(slot -> new InetSocketAddress(host, file.port() + slot)))
                .toList();
    }

    /** The host as the file has it, and the port. */
    String name(InetSocketAddress address) {
        return hosts.getOrDefault(address.getAddress(), address.getHostString()) + ":" + address.getPort();
    }

    private void check(InetAddress address, String member) {
        if (address.isAnyLocalAddress() || address.isMulticastAddress()) {
            throw new BadInputException(file.path() + ": the member " + Names.quote(member)
                    + " is not the address of one machine. Give each machine's name or IP address.");
        }
        // Debian and Ubuntu give a machine's own name the address 127.0.1.1.
        if (address.isLoopbackAddress() && !hosts.keySet().stream().allMatch(InetAddress::isLoopbackAddress)) {
            throw new BadInputException(file.path() + ": here the member " + Names.quote(member) + " stands for "
                    + address.getHostAddress() + ", which the others cannot reach. Give its IP address instead.");
        }
    }

    private static boolean isOwn(InetAddress address) {
        try {
            return address.isLoopbackAddress() || NetworkInterface.getByInetAddress(address) != null;
        } catch (SocketException _) {
            return false;
        }
    }
}
