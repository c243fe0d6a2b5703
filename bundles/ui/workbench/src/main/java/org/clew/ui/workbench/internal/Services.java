package org.clew.ui.workbench.internal;

import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;

/** Follows OSGi services on the UI thread. */
final class Services {
    private Services() {}

    /** @param arrival takes a service up, and returns what to do when it goes */
    static <T> void track(BundleContext bundle, Class<T> type, Session session, Function<T, Runnable> arrival) {
        // Another thread may hold the framework's locks, so it must not wait for the UI thread.
        Consumer<Runnable> onUiThread = task -> {
            Runnable guarded = () -> session.guarded(type.getSimpleName() + " plugin", task);
            if (Display.getCurrent() == null) {
                session.later(guarded);
            } else {
                guarded.run();
            }
        };
        IdentityHashMap<T, Runnable> departures = new IdentityHashMap<>();
        ServiceTracker<T, T> tracker = new ServiceTracker<>(bundle, type, null) {
            @Override
            public T addingService(ServiceReference<T> reference) {
                T service = super.addingService(reference);
                if (service != null) {
                    onUiThread.accept(() -> departures.put(service, arrival.apply(service)));
                }
                return service;
            }

            @Override
            public void removedService(ServiceReference<T> reference, T service) {
                onUiThread.accept(
                        () -> Optional.ofNullable(departures.remove(service)).ifPresent(Runnable::run));
                super.removedService(reference, service);
            }
        };
        tracker.open();
    }
}
