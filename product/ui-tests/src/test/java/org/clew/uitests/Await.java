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
        long deadline = System.nanoTime() + LIMIT.toNanos();
        while (System.nanoTime() < deadline) {
            Optional<T> value = attempt.get();
            if (value.isPresent()) {
                return value.get();
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        throw new AssertionError(failure.get());
    }

    static void until(String what, BooleanSupplier condition) {
        value(() -> Optional.of(what).filter(_ -> condition.getAsBoolean()), () -> "Gave up waiting until " + what);
    }
}
