package org.clew.benchmarks.jmh;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Lets two JVMs take turns on one core. On a shared host a core's speed can halve for seconds or minutes, and so both sides meet
 * the same. A side asks for a turn by connecting, and is let go when the other asks.
 */
final class Turns implements AutoCloseable {
    private static final String PROPERTY = "clew.turns";
    private static boolean pinned;

    /** Completes when one side has warmed up and waits. */
    final CompletableFuture<Void> asked = new CompletableFuture<>();

    private final Path socket = Files.createTempDirectory("clew-turns").resolve("socket");
    private final ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    private @Nullable SocketChannel waiting;
    private boolean alone;

    Turns() throws IOException {
        server.bind(UnixDomainSocketAddress.of(socket));
        Thread.ofPlatform().daemon().start(this::serve);
    }

    /** What a side's JVM is started with. */
    String option() {
        return "-D" + PROPERTY + "=" + socket;
    }

    /** For a side: waits for its turn, if it has been started with the option. */
    static void await() throws IOException {
        String socket = System.getProperty(PROPERTY);
        if (socket == null) {
            return;
        }
        if (!pinned) {
            pinned = true;
            new ProcessBuilder(
                            "taskset",
                            "-apc",
                            "0",
                            Long.toString(ProcessHandle.current().pid()))
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
        }
        try (SocketChannel channel = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            channel.read(ByteBuffer.allocate(1));
        }
    }

    /** Tells that a side has ended, so that the other no longer waits. */
    synchronized void leave() {
        alone = true;
        try {
            hold(null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        Files.delete(socket);
        Files.delete(socket.resolveSibling(""));
    }

    private void serve() {
        try {
            while (true) {
                hold(server.accept());
            }
        } catch (IOException _) {
            // The server has been closed.
        }
    }

    private synchronized void hold(@Nullable SocketChannel next) throws IOException {
        if (waiting != null) {
            waiting.close();
        }
        waiting = next;
        if (alone && next != null) {
            next.close();
        }
        asked.complete(null);
    }
}
