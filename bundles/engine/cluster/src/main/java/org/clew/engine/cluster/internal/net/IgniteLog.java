package org.clew.engine.cluster.internal.net;

import org.apache.ignite.IgniteLogger;
import org.apache.ignite.logger.NullLogger;
import org.jspecify.annotations.Nullable;

/** Silent, since Ignite warns at length of every process that leaves. {@code -Dclew.ignite=true} lets it speak. */
final class IgniteLog extends NullLogger {
    private static final boolean SPEAKS = Boolean.getBoolean("clew.ignite");

    @Override
    public IgniteLogger getLogger(Object category) {
        return this;
    }

    @Override
    public void warning(String message, @Nullable Throwable cause) {
        error(message, cause);
    }

    @Override
    public void error(String message, @Nullable Throwable cause) {
        // It says so for each of its views, although it was told to make none.
        if (SPEAKS && !message.startsWith("MBean")) {
            System.err.println("Ignite: " + message);
            if (cause != null) {
                cause.printStackTrace(System.err);
            }
        }
    }
}
