package org.clew.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;
import jdk.incubator.vector.FloatVector;
import org.clew.engine.store.Disk;

/** What the figures were measured on. */
final class Machine {
    private Machine() {}

    static String describe() {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        String processor = new String(Disk.read(Path.of("/proc/cpuinfo")), UTF_8)
                .lines()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(system.getArch());
        return String.format(
                Locale.ROOT,
                "Measured on %d cores of %s with %d-bit vectors and %.0f GB, under %s and Java %s (%s). The load"
                        + " average at the start was %.1f.",
                system.getAvailableProcessors(),
                processor,
                FloatVector.SPECIES_PREFERRED.vectorBitSize(),
                system.getTotalMemorySize() / 1e9,
                system.getName(),
                System.getProperty("java.version"),
                System.getProperty("java.vendor"),
                system.getSystemLoadAverage());
    }
}
