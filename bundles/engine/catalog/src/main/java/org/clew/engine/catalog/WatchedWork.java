package org.clew.engine.catalog;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.clew.api.BadInputException;

/** Work that calls users' plugins, on a thread of its own, so that whoever waits for it can give up on one that hangs. */
public final class WatchedWork<T> {
    private static final Duration SAMPLING = Duration.ofMillis(700);

    private final CompletableFuture<T> outcome = new CompletableFuture<>();
    private final Thread thread;
    private final Stall stall;

    /** Starts the work. */
    public WatchedWork(Catalog catalog, Supplier<T> work) {
        thread = Thread.ofPlatform()
                .name("watched work")
                .daemon()
                .uncaughtExceptionHandler((_, failure) -> outcome.completeExceptionally(failure))
                .start(() -> outcome.complete(work.get()));
        stall = new Stall(thread, Culprit.usersOwn(catalog.plugins()));
    }

    /**
     * Waits for the result, and throws whatever the work threw.
     *
     * @param slow is told now and then while it takes long
     * @param hung hears of a plugin that seems to hang, and the message for it
     * @throws BadInputException with that message. The work goes on, since a thread cannot be ended.
     */
    public T await(Runnable slow, BiConsumer<PluginInfo, String> hung) {
        try {
            while (!thread.join(SAMPLING)) {
                stall.culprit(0).ifPresent(culprit -> {
                    String message =
                            Stall.describe(culprit) + " Unless it is just slow, mend it there and build it again.";
                    hung.accept(culprit.plugin(), message);
                    throw new BadInputException(message);
                });
                slow.run();
            }
            return outcome.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** The result, whenever it comes. */
    public CompletionStage<T> outcome() {
        return outcome;
    }
}
