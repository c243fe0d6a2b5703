package org.clew.ui.workbench.internal;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.swt.widgets.Display;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;

/** Follows OSGi services on the UI thread. */
final class Services {
    private Services() {}

    /** @param arrival takes a service up, and returns what to do when it goes */
    static <T> void track(BundleContext bundle, Class<T> type, Display display, Function<T, Runnable> arrival) {
        Map<T, Runnable> departures = new IdentityHashMap<>();
        ServiceTracker<T, T> tracker = new ServiceTracker<>(bundle, type, null) {
            @Override
            public T addingService(ServiceReference<T> reference) {
                T service = super.addingService(reference);
                if (service != null) {
                    display.execute(() -> departures.put(service, arrival.apply(service)));
                }
                return service;
            }

            @Override
            public void removedService(ServiceReference<T> reference, T service) {
                display.execute(
                        () -> Optional.ofNullable(departures.remove(service)).ifPresent(Runnable::run));
                super.removedService(reference, service);
            }
        };
        tracker.open();
        display.disposeExec(tracker::close);
    }
}
