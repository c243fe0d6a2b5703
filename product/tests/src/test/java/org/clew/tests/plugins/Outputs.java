package org.clew.tests.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.clew.engine.store.Disk;
import org.clew.harness.Product;

/** Waits on a process that goes on running. The limit only ends a test that has failed. */
public final class Outputs {
    private static final Duration LIMIT = Duration.ofMinutes(2);

    private Outputs() {}

    public static void await(Product.Running running, String text) {
        await(running, () -> printed(running).contains(text));
    }

    public static void await(Product.Running running, BooleanSupplier condition) {
        long deadline = System.nanoTime() + LIMIT.toNanos();
        while (!condition.getAsBoolean() && running.process().isAlive() && System.nanoTime() < deadline) {
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
        assertThat(condition.getAsBoolean())
                .as(() -> "Waited in vain. Clew said: " + printed(running))
                .isTrue();
    }

    public static String printed(Product.Running running) {
        return new String(Disk.read(running.out()), UTF_8) + new String(Disk.read(running.err()), UTF_8);
    }
}
