package org.clew.uitests.probe;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/** Measures how long the UI thread keeps a waiting task from running, and how often controls are painted. */
final class Pulse {
    private static final int PERIOD_MILLISECONDS = 5;

    private final Display display;
    private final AtomicLong longest = new AtomicLong();
    private final AtomicLong longestWork = new AtomicLong();
    private boolean started;
    private final Map<Widget, Integer> paints = new HashMap<>();

    Pulse(Display display) {
        this.display = display;
    }

    /**
     * Since the last reading: the longest wait and the most processor time that the UI thread took in one, both in
     * milliseconds, and the paints of the busiest canvas. The first reading starts the meter.
     */
    String read() {
        if (!started) {
            started = true;
            display.addFilter(
                    SWT.Paint,
                    event -> paints.merge(event.widget, event.widget instanceof Canvas ? 1 : 0, Integer::sum));
            Thread.ofPlatform().name("pulse").daemon().start(this::beat);
        }
        String reading = TimeUnit.NANOSECONDS.toMillis(longest.getAndSet(0)) + "\t"
                + TimeUnit.NANOSECONDS.toMillis(longestWork.getAndSet(0)) + "\t"
                + paints.values().stream().max(Integer::compare).orElse(0);
        paints.clear();
        return reading;
    }

    private void beat() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long uiThread = display.getThread().threadId();
        while (!display.isDisposed()) {
            long worked = threads.getThreadCpuTime(uiThread);
            long asked = System.nanoTime();
            display.syncExec(() -> {
                longest.accumulateAndGet(System.nanoTime() - asked, Math::max);
                longestWork.accumulateAndGet(threads.getThreadCpuTime(uiThread) - worked, Math::max);
            });
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PERIOD_MILLISECONDS));
        }
    }
}
