package org.clew.ui.workbench.internal;

import org.clew.ui.view.Problem;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jface.util.Policy;
import org.eclipse.jface.util.SafeRunnable;
import org.jspecify.annotations.Nullable;
import org.osgi.service.log.LogLevel;
import org.osgi.service.log.LogReaderService;

/** Turns the errors that Eclipse, JFace and the framework log into problems, in place of text on the console. */
final class LoggedErrors {
    private LoggedErrors() {}

    static void relay(LogReaderService log, Session session) {
        log.addLogListener(entry -> {
            if (entry.getLogLevel() == LogLevel.ERROR) {
                report(session, entry.getMessage(), entry.getException());
            }
        });
        Policy.setLog(status -> {
            if (status.matches(IStatus.ERROR)) {
                report(session, status.getMessage(), status.getException());
            }
        });
        SafeRunnable.setIgnoreErrors(true);
    }

    private static void report(Session session, String message, @Nullable Throwable cause) {
        String trace = cause == null ? "" : "\n" + Problem.of("", cause).detail();
        session.report(new Problem(
                Session.WORKBENCH, "Something failed inside the workbench, which carries on.", message + trace));
    }
}
