package org.clew.ui.workbench.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The latest selected value of each type. */
final class SharedSelection {
    /** @param origin who selected it, and so need not hear of it */
    record Entry(Record value, @Nullable Object origin, long serial) {}

    private final Map<Class<?>, Entry> entries = new HashMap<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private long serial;

    void select(Record value, @Nullable Object origin) {
        entries.put(value.getClass(), new Entry(value, origin, ++serial));
        offer();
    }

    /** Lets every listener look for values that it has not heard. */
    void offer() {
        listeners.forEach(Runnable::run);
    }

    Optional<Entry> entry(Class<?> type) {
        return Optional.ofNullable(entries.get(type));
    }

    <T extends Record> Optional<T> get(Class<T> type) {
        return entry(type).map(entry -> type.cast(entry.value()));
    }

    /** Returns what removes the listener. */
    Runnable listen(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }
}
