package org.clew.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/**
 * What a process last said of a run: the only file that holds times and hosts.
 *
 * @param progress the share of the budget that is spent
 * @param seconds the time that this process has worked on the run
 * @param message why it failed; otherwise empty
 * @param updated in milliseconds since 1970
 */
public record Status(
        int format, RunState state, double progress, double seconds, String message, Owner owner, long updated) {

    /** A live process rewrites the status far more often, however long a batch takes. */
    private static final Duration SILENCE = Duration.ofSeconds(30);

    public static Status now(RunState state, double progress, double seconds, String message) {
        return new Status(Format.CURRENT, state, progress, seconds, message, Owner.SELF, System.currentTimeMillis());
    }

    /** Whether the run is being worked on at this moment. A process on another host is judged by its silence. */
    public boolean isLive() {
        if (state != RunState.RUNNING) {
            return false;
        }
        return owner.host().equals(Owner.SELF.host())
                ? ProcessHandle.of(owner.pid())
                        .map(Owner::of)
                        .filter(owner::isSameProcess)
                        .isPresent()
                : System.currentTimeMillis() - updated < SILENCE.toMillis();
    }

    /** A process. Its start, in milliseconds since 1970, tells it from a later one with the same number. */
    public record Owner(String host, long pid, long started) {
        /** Asking the network stack for the name could wait on a name server. */
        private static final String HOST = hostName();

        static final Owner SELF = of(ProcessHandle.current());

        /** The system reckons a start from its time of boot, which shifts when the clock is set. */
        private static final long CLOCK_SLACK = 5000;

        private static Owner of(ProcessHandle process) {
            return new Owner(
                    HOST,
                    process.pid(),
                    process.info().startInstant().map(Instant::toEpochMilli).orElse(0L));
        }

        private boolean isSameProcess(Owner other) {
            return Math.abs(started - other.started) < CLOCK_SLACK;
        }

        private static String hostName() {
            Path file = Path.of("/proc/sys/kernel/hostname");
            return Files.isReadable(file)
                    ? new String(Disk.read(file), UTF_8).strip()
                    : System.getenv().getOrDefault("COMPUTERNAME", "");
        }
    }
}
