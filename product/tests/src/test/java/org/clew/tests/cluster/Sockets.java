package org.clew.tests.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.clew.engine.store.Disk;

/** The internet sockets of a process, from Linux's /proc. */
final class Sockets {
    /** 127.0.0.1, plain or mapped to IPv6, in the kernel's byte order. */
    private static final String LOOPBACK = "(0000000000000000FFFF0000)?0100007F:\\w+";

    private static final int INODE = 9;

    record Open(String protocol, String local, String remote, boolean listens) {
        boolean isOnLoopback() {
            return local.matches(LOOPBACK) && (listens || remote.matches(LOOPBACK));
        }

        int port() {
            return Integer.parseInt(local.substring(local.indexOf(':') + 1), 16);
        }
    }

    private Sockets() {}

    static List<Open> of(long pid) throws IOException {
        Path process = Path.of("/proc", Long.toString(pid));
        Set<String> held = new HashSet<>();
        for (Path descriptor : Disk.list(process.resolve("fd"))) {
            try {
                held.add(Files.readSymbolicLink(descriptor).toString());
            } catch (NoSuchFileException _) {
                // It has been closed since the listing.
            }
        }
        List<Open> open = new ArrayList<>();
        for (String protocol : List.of("tcp", "tcp6", "udp", "udp6")) {
            Path table = process.resolve("net").resolve(protocol);
            (Files.exists(table) ? Files.readAllLines(table) : List.<String>of())
                    .stream()
                            .map(line -> line.strip().split(" +", -1))
                            .filter(cells -> held.contains("socket:[" + cells[INODE] + "]"))
                            .forEach(cells -> open.add(new Open(protocol, cells[1], cells[2], cells[3].equals("0A"))));
        }
        return open;
    }
}
