package org.clew.uitests;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits on conditions. The limit only ends a test that has failed, so it is generous. */
final class Await {
    private static final Duration LIMIT = Duration.ofSeconds(90);
    private static final Duration PAUSE = Duration.ofMillis(40);

    private Await() {}

    static <T> T value(Supplier<Optional<T>> attempt, Supplier<String> failure) {
        return poll(LIMIT, attempt).orElseThrow(() -> new AssertionError(failure.get()));
    }

    static void until(String what, BooleanSupplier condition) {
        if (!within(LIMIT, condition)) {
            throw new AssertionError("Gave up waiting until " + what);
        }
    }

    static boolean within(Duration limit, BooleanSupplier condition) {
        return poll(limit, () -> Optional.of(limit).filter(_ -> condition.getAsBoolean()))
                .isPresent();
    }

    private static <T> Optional<T> poll(Duration limit, Supplier<Optional<T>> attempt) {
        long deadline = System.nanoTime() + limit.toNanos();
        Optional<T> value = attempt.get();
        while (value.isEmpty() && System.nanoTime() < deadline) {
            LockSupport.parkNanos(PAUSE.toNanos());
            value = attempt.get();
        }
        return value;
    }
}
