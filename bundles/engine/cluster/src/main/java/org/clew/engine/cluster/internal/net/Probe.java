package org.clew.engine.cluster.internal.net;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.security.cert.CertificateException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import javax.net.ssl.SSLSocket;

/** Finds who listens at a cluster's addresses, all at once. Ignite tries them in turn, and waits long for each that is off. */
record Probe(Addresses addresses) {
    private static final int CONNECT_MILLISECONDS = 1500;
    private static final int HANDSHAKE_MILLISECONDS = 4000;

    enum Found {
        NOBODY,
        MEMBER,
        /** A process with other keys. */
        STRANGER
    }

    /** Those of some addresses at which the wanted kind answers, in the same order. */
    List<InetSocketAddress> find(Found wanted, List<InetSocketAddress> places) {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<CompletableFuture<Found>> answers = places.stream()
                    .map(place -> CompletableFuture.supplyAsync(() -> knock(place), threads))
                    .toList();
            return IntStream.range(0, places.size())
                    .filter(index -> answers.get(index).join() == wanted)
                    .mapToObj(places::get)
                    .toList();
        }
    }

    private Found knock(InetSocketAddress place) {
        try (Socket plain = new Socket(Proxy.NO_PROXY)) {
            plain.connect(place, CONNECT_MILLISECONDS);
            plain.setSoTimeout(HANDSHAKE_MILLISECONDS);
            try (SSLSocket socket = (SSLSocket) addresses
                    .file()
                    .tls()
                    .getSocketFactory()
                    .createSocket(plain, place.getAddress().getHostAddress(), place.getPort(), true)) {
                socket.startHandshake();
                // Closing would otherwise wait as long for more to read.
                socket.setSoTimeout(1);
            }
            return Found.MEMBER;
        } catch (IOException e) {
            return e.getCause() instanceof CertificateException ? Found.STRANGER : Found.NOBODY;
        }
    }
}
