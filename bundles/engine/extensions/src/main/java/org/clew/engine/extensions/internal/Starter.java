package org.clew.engine.extensions.internal;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import org.clew.api.Plugin;
import org.osgi.framework.Bundle;

/** Starts a user's bundle without letting its code fail unexplained or hold Clew up. */
final class Starter {
    private static final int PATIENCE_SECONDS = 10;

    private Starter() {}

    /** Returns why the bundle could not start, if it could not. */
    static Optional<String> start(Bundle bundle, List<String> components) {
        AtomicReference<String> subject = new AtomicReference<>("it");
        FutureTask<Bundle> start = new FutureTask<>(() -> {
            for (String component : components) {
                subject.set(component);
                tryOut(bundle.loadClass(component));
            }
            subject.set("it");
            bundle.start(Bundle.START_TRANSIENT);
            return bundle;
        });
        Thread.ofPlatform().daemon().name("plugin start").start(start);
        try {
            start.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            return Optional.empty();
        } catch (ExecutionException e) {
            return Optional.of(subject.get() + " failed as it was loaded, with " + rootCause(e)
                    + ". Mend that and build it again; a plugin's work belongs in create");
        } catch (TimeoutException e) {
            return Optional.of(subject.get() + " had not finished loading after " + PATIENCE_SECONDS
                    + " s: move slow work out of its constructor and static fields");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.of("its loading was interrupted: start Clew again");
        } finally {
            start.cancel(true);
        }
    }

    /** Declarative Services would only log these faults. A plugin is stateless, so a spare instance does no harm. */
    private static void tryOut(Class<?> component) throws ReflectiveOperationException {
        for (Constructor<?> constructor : component.getConstructors()) {
            if (constructor.getParameterCount() == 0 && Plugin.class.isAssignableFrom(component)) {
                constructor.newInstance();
            }
        }
    }

    private static Throwable rootCause(Throwable failure) {
        return failure.getCause() == null ? failure : rootCause(failure.getCause());
    }
}
