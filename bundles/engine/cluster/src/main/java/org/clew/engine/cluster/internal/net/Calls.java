package org.clew.engine.cluster.internal.net;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;

/** Calls and answers on top of one-way messages. Each ends in the call's number, negated in an answer. */
final class Calls {
    private static final Duration CHECK_EVERY = Duration.ofMillis(200);

    private final Network.Service service;
    private final AtomicLong numbers = new AtomicLong();
    private final Map<Key, CompletableFuture<byte[]>> pending = new ConcurrentHashMap<>();
    private final Executor threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("cluster call").daemon().factory());

    private record Key(UUID member, long number) {}

    Calls(Network.Service service) {
        this.service = service;
    }

    byte[] call(IgniteNode node, Member member, byte[] call, Duration patience) throws IOException {
        Key key = new Key(member.id(), numbers.incrementAndGet());
        CompletableFuture<byte[]> answer = new CompletableFuture<>();
        pending.put(key, answer);
        try {
            node.send(member, numbered(call, key.number()));
            long deadline = System.nanoTime() + patience.toNanos();
            while (!arrives(answer)) {
                if (!node.others().contains(member)) {
                    throw new IOException("it has left the cluster");
                }
                if (System.nanoTime() - deadline > 0) {
                    throw new IOException("it has not answered for " + patience.toSeconds() + " s");
                }
            }
            return answer.join();
        } finally {
            pending.remove(key);
        }
    }

    void receive(IgniteNode node, Member sender, byte[] message) {
        int length = message.length - Long.BYTES;
        if (length < 0 || length > Network.MAX_BYTES) {
            return;
        }
        long number = ByteBuffer.wrap(message).getLong(length);
        byte[] content = Arrays.copyOf(message, length);
        if (number < 0) {
            // Nobody waits for an answer that comes too late.
            Optional.ofNullable(pending.get(new Key(sender.id(), -number))).ifPresent(call -> call.complete(content));
            return;
        }
        threads.execute(() -> {
            try {
                node.send(sender, numbered(service.answer(sender, content), -number));
            } catch (IOException _) {
                // The caller has gone, or will give up.
            }
        });
    }

    private static boolean arrives(CompletableFuture<byte[]> answer) throws InterruptedIOException {
        try {
            answer.get(CHECK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException | ExecutionException _) {
            return false;
        } catch (InterruptedException _) {
            throw new InterruptedIOException();
        }
    }

    private static byte[] numbered(byte[] content, long number) {
        return ByteBuffer.allocate(content.length + Long.BYTES)
                .put(content)
                .putLong(number)
                .array();
    }
}
