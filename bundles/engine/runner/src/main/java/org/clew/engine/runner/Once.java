package org.clew.engine.runner;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Work that several runs need. The first to ask does it, and the others wait. */
final class Once<T> {
    private final Map<String, CompletableFuture<T>> results = new ConcurrentHashMap<>();

    T get(String key, Supplier<T> work) {
        CompletableFuture<T> mine = new CompletableFuture<>();
        CompletableFuture<T> earlier = results.putIfAbsent(key, mine);
        return Crew.join(earlier != null ? earlier : mine.completeAsync(work, Runnable::run));
    }
}
