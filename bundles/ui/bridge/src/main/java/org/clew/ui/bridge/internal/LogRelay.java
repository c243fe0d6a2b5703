package org.clew.ui.bridge.internal;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import org.eclipse.equinox.log.ExtendedLogReaderService;
import org.eclipse.equinox.log.ExtendedLogService;
import org.eclipse.equinox.log.Logger;
import org.eclipse.osgi.framework.log.FrameworkLog;
import org.eclipse.osgi.framework.log.FrameworkLogEntry;
import org.eclipse.osgi.service.debug.DebugOptions;
import org.eclipse.osgi.service.debug.DebugTrace;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.service.log.LogService;
import org.osgi.service.log.LoggerFactory;

/**
 * Passes the errors that Eclipse logs to the OSGi log, where the workbench finds them, and says no to all tracing. The
 * interfaces have about a hundred methods between them, of which only a few need an answer; hence a proxy.
 */
record LogRelay(org.osgi.service.log.Logger target) implements InvocationHandler {
    /** The level of errors in the {@code log} methods, whose constant {@link LogService} deprecates. */
    private static final Integer ERROR = 1;

    static void register(BundleContext context) {
        LoggerFactory factory = context.getService(context.getServiceReference(LoggerFactory.class));
        LogRelay relay = new LogRelay(factory.getLogger("eclipse"));
        context.registerService(ExtendedLogService.class, relay.as(ExtendedLogService.class), null);
        context.registerService(ExtendedLogReaderService.class, relay.as(ExtendedLogReaderService.class), null);
        context.registerService(FrameworkLog.class, relay.as(FrameworkLog.class), null);
        context.registerService(DebugOptions.class, relay.as(DebugOptions.class), null);
    }

    private <T> T as(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments) {
        List<@Nullable Object> given = arguments == null ? List.of() : Arrays.asList(arguments);
        return switch (method.getName()) {
            case "getLogger" -> as(Logger.class);
            case "newDebugTrace" -> as(DebugTrace.class);
            case "log" -> {
                log(given);
                yield null;
            }
            case "hashCode" -> System.identityHashCode(proxy);
            case "equals" -> System.identityHashCode(proxy) == System.identityHashCode(given.getFirst());
            case "toString" -> "LogRelay";
            default -> method.getReturnType() == boolean.class ? false : null;
        };
    }

    private void log(List<@Nullable Object> arguments) {
        if (arguments.getFirst() instanceof FrameworkLogEntry entry) {
            if (entry.getSeverity() == FrameworkLogEntry.ERROR) {
                error(entry.getMessage(), entry.getThrowable());
            }
        } else if (arguments.contains(ERROR)) {
            Object message = arguments.get(arguments.indexOf(ERROR) + 1);
            error(String.valueOf(message), arguments.getLast() instanceof Throwable cause ? cause : null);
        }
    }

    private void error(String message, @Nullable Throwable cause) {
        // Eclipse looks for a plugin's activator in a private field of Equinox, and does well without.
        if (!(cause instanceof NoSuchFieldException)) {
            target.error("{}", message, cause);
        }
    }
}
