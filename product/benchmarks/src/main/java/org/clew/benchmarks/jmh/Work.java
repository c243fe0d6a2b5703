package org.clew.benchmarks.jmh;

import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.management.ManagementFactory;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** Counts units of work, such as steps, and the CPU time of the whole process, garbage collection included. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Work {
    /** The C library's clock, in microseconds. The JVM tells a process's CPU time only in steps of 10 ms. */
    @SuppressWarnings("restricted")
    private static final MethodHandle CLOCK = Linker.nativeLinker()
            .downcallHandle(
                    Linker.nativeLinker().defaultLookup().findOrThrow("clock"),
                    FunctionDescriptor.of(ValueLayout.JAVA_LONG));

    public long units;
    public long cpuNanos;
    public long compilingMillis;
    private long compiledBefore;
    private long began;
    private long pausedAt;

    /** What the JVM compiles while it waits for its turn counts too. */
    @Setup(Level.Iteration)
    public void begin(IterationParams iteration) throws IOException {
        units = 0;
        compiledBefore = ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
        began = processCpu();
        if (iteration.getType() == IterationType.MEASUREMENT) {
            Turns.await();
        }
    }

    @TearDown(Level.Iteration)
    public void end() {
        cpuNanos = processCpu() - began;
        compilingMillis = ManagementFactory.getCompilationMXBean().getTotalCompilationTime() - compiledBefore;
    }

    /** Stops the clock. */
    void pause() {
        pausedAt = processCpu();
    }

    /** Starts the clock again, if it is stopped. */
    void resume() {
        if (pausedAt != 0) {
            began += processCpu() - pausedAt;
            pausedAt = 0;
        }
    }

    private static long processCpu() {
        try {
            return 1000 * (long) CLOCK.invokeExact();
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
