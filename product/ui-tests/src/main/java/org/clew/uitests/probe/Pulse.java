package org.clew.uitests.probe;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Display;

/** Measures how long the UI thread keeps a waiting task from running, and how often controls are painted. */
final class Pulse {
    private static final int PERIOD_MILLISECONDS = 5;

    private final Display display;
    private final AtomicLong longest = new AtomicLong();
    private boolean started;
    private int paints;

    Pulse(Display display) {
        this.display = display;
    }

    /** The longest wait in milliseconds and the number of paints since the last reading. The first starts the meter. */
    String read() {
        if (!started) {
            started = true;
            display.addFilter(SWT.Paint, event -> paints += event.widget instanceof Canvas ? 1 : 0);
            Thread.ofPlatform().name("pulse").daemon().start(this::beat);
        }
        String reading = TimeUnit.NANOSECONDS.toMillis(longest.getAndSet(0)) + "\t" + paints;
        paints = 0;
        return reading;
    }

    private void beat() {
        while (!display.isDisposed()) {
            long asked = System.nanoTime();
            display.syncExec(() -> longest.accumulateAndGet(System.nanoTime() - asked, Math::max));
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PERIOD_MILLISECONDS));
        }
    }
}
