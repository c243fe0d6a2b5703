package org.clew.ui.widgets;

import java.util.function.DoubleConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** Calls for frames while it runs, and costs nothing while it does not. */
public final class Animation {
    private static final int FRAME_MILLISECONDS = 16;

    /** After a stall the animation goes on from where it was, rather than jump. */
    private static final double MAX_SECONDS = 0.1;

    private final Control control;
    private final DoubleConsumer frame;
    private final Runnable tick = this::tick;
    private boolean running;
    private long last;

    /** The frame is given the seconds since the one before. None comes while the control is hidden. */
    public Animation(Control control, DoubleConsumer frame) {
        this.control = control;
        this.frame = frame;
        control.addListener(SWT.Dispose, _ -> setRunning(false));
    }

    public boolean isRunning() {
        return running;
    }

    public void setRunning(boolean run) {
        if (run != running) {
            running = run;
            last = System.nanoTime();
            control.getDisplay().timerExec(run ? FRAME_MILLISECONDS : -1, tick);
        }
    }

    private void tick() {
        long now = System.nanoTime();
        double seconds = Math.min(MAX_SECONDS, (now - last) / 1e9);
        last = now;
        control.getDisplay().timerExec(FRAME_MILLISECONDS, tick);
        if (control.isVisible()) {
            frame.accept(seconds);
        }
    }
}
