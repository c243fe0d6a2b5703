package org.clew.cli.internal;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import org.clew.engine.runner.Progress;
import org.clew.engine.runner.Runner;

/** One line that is redrawn on a terminal. Into a file or a pipe goes a new line now and then instead. */
final class ProgressBar implements Runner.Listener {
    private static final int CELLS = 24;
    private static final int MAX_LABEL = 28;
    private static final Duration LOG_EVERY = Duration.ofSeconds(10);

    private final String label;
    private final PrintWriter err;
    private final boolean redraws = isTerminal();
    private long nextLog = System.nanoTime() + Duration.ofSeconds(2).toNanos();
    private int drawn;

    ProgressBar(String label, PrintWriter err) {
        this.label = label.substring(0, Math.min(label.length(), MAX_LABEL));
        this.err = err;
    }

    @Override
    public synchronized void progress(Progress progress) {
        int filled = (int) (progress.share() * CELLS);
        String line = String.format(
                Locale.ROOT,
                "%s [%s%s] %3d%% %d/%d runs%s",
                label,
                "#".repeat(filled),
                "-".repeat(CELLS - filled),
                (int) (progress.share() * 100),
                progress.finished(),
                progress.runs(),
                progress.left()
                        .map(left -> ", " + Progress.clock(left) + " left")
                        .orElse(""));
        if (redraws) {
            err.print("\r" + line + " ".repeat(Math.max(0, drawn - line.length())));
            err.flush();
            drawn = line.length();
        } else if (System.nanoTime() - nextLog > 0) {
            err.println(line);
            nextLog = System.nanoTime() + LOG_EVERY.toNanos();
        }
    }

    @Override
    public synchronized void note(String message) {
        clear();
        err.println(message);
    }

    synchronized void clear() {
        if (drawn > 0) {
            err.print("\r" + " ".repeat(drawn) + "\r");
            err.flush();
            drawn = 0;
        }
    }

    /** The JDK tells only of standard input and output, so the launch script looks at standard error. */
    private static boolean isTerminal() {
        return Boolean.getBoolean("clew.terminal");
    }
}
