package org.clew.benchmarks;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Counts units of work, such as steps, and the CPU time of the whole process, garbage collection included. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Work {
    public long units;
    public long cpuNanos;
    private long began;

    @Setup(Level.Iteration)
    public void begin() {
        units = 0;
        began = processCpu();
    }

    @TearDown(Level.Iteration)
    public void end() {
        cpuNanos = processCpu() - began;
    }

    private static long processCpu() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
    }
}
