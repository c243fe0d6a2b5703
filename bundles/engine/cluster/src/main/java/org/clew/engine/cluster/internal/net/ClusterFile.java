package org.clew.engine.cluster.internal.net;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.net.ssl.SSLContext;
import org.clew.api.BadInputException;
import org.clew.api.Param;
import org.clew.engine.binding.Binder;
import org.clew.engine.binding.Locations;
import org.clew.engine.binding.Spot;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Names;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Node;
import org.clew.engine.store.Format;

/**
 * The machines of a cluster and the keys that let a process in.
 *
 * @param port the first of {@link #PORTS}
 */
public record ClusterFile(Path path, List<String> members, int port, SSLContext tls) {
    /** The most processes of one cluster on one machine. Each listens on two ports. */
    public static final int SLOTS = 16;

    private static final int PORTS = 2 * SLOTS;
    private static final int MIN_PORT = 1024;
    private static final int MAX_PORT = 65_536 - PORTS;
    private static final int MAX_MEMBERS = 256;

    /** Clear of well-known servers, and below the ports that systems give to outgoing connections. */
    private static final int USUAL_PORTS_FROM = 20_000;

    private static final int USUAL_PORTS_TO = 32_000;

    private static final Pattern HOST = Pattern.compile("\\w[\\w.-]{0,252}|[\\p{XDigit}.]*(:[\\p{XDigit}.]*){2,7}");

    private record Content(
            @Param("The machines.") List<String> members,

            @Param(value = "The first port.", min = MIN_PORT, max = MAX_PORT)
            int port,

            @Param("The key and its certificate.") String keys) {}

    /** Writes a new one, and gives its ports in words. With no members, it is for this machine alone. */
    public static String create(Path file, List<String> members, Optional<Integer> firstPort) {
        List<String> hosts = members.isEmpty()
                ? List.of("127.0.0.1")
                : members.stream().map(String::strip).distinct().toList();
        // A port of its own keeps a cluster out of the way of others on the same machines.
        int port = firstPort.orElseGet(
                () -> new SecureRandom().nextInt(USUAL_PORTS_FROM / PORTS, USUAL_PORTS_TO / PORTS) * PORTS);
        check(hosts, port);
        if (Files.exists(file)) {
            throw new BadInputException(file + " exists already, and new keys would shut out the workers that use it."
                    + " Delete it, or choose another name.");
        }
        OwnerOnly.write(file, text(hosts, port));
        return ports(port);
    }

    /** Throws {@link BadInputException} if it is faulty, or if others can read it. */
    public static ClusterFile read(Path file) {
        if (!(Documents.parse(Documents.content(file), file.toString()) instanceof Node.Mapping document)
                || document.get("keys") instanceof Node.Absent) {
            throw new BadInputException(file + ": this is not a cluster file. 'clew new-cluster' writes one.");
        }
        Binder.checkFormat(document);
        OwnerOnly.check(file);
        Content content = new Binder(new Catalog(List.of(), List.of()), Locations.here(file), _ -> {})
                .record(Content.class, document.without(List.of("format")));
        new Spot(document.get("members").place(), "").check(() -> check(content.members(), content.port()));
        try {
            return new ClusterFile(file, content.members(), content.port(), Keys.context(content.keys()));
        } catch (GeneralSecurityException | IOException | IllegalArgumentException e) {
            throw new BadInputException(file + ": its keys are damaged. Copy the file again.", e);
        }
    }

    /** Such as "ports 20000 to 20031". */
    String ports() {
        return ports(port);
    }

    private static String text(List<String> members, int port) {
        String list = members.stream().map(host -> "  - \"" + host + "\"").collect(Collectors.joining("\n"));
        return String.format(
                Locale.ROOT,
                """
                # A Clew cluster. Whoever can read this file can run code on the workers:
                # copy it to the members with scp, and keep it out of version control.
                format: %d
                # The machines that take part, the ones that submit experiments too.
                members:
                %s
                # They listen on %s.
                port: %d
                keys: |
                %s\
                """,
                Format.CURRENT,
                list,
                ports(port),
                port,
                Keys.generate().indent(2));
    }

    private static String ports(int first) {
        return "ports " + first + " to " + (first + PORTS - 1);
    }

    private static void check(List<String> members, int port) {
        if (members.isEmpty() || members.size() > MAX_MEMBERS) {
            throw new BadInputException("a cluster has from 1 to " + MAX_MEMBERS + " members, not " + members.size());
        }
        if (port < MIN_PORT || port > MAX_PORT) {
            throw new BadInputException("the port must be from " + MIN_PORT + " to " + MAX_PORT + ", not " + port);
        }
        for (String member : members) {
            if (!HOST.matcher(member).matches()) {
                throw new BadInputException("the member " + Names.quote(member) + " is no host name or IP address. "
                        + (member.contains("[")
                                ? "'scontrol show hostnames' writes out a list of Slurm's."
                                : "Give each one with no port, and commas between them."));
            }
        }
    }
}
