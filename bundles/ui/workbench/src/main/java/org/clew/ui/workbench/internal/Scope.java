package org.clew.ui.workbench.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.clew.ui.view.Problem;
import org.clew.ui.view.Workbench;

/** The workbench as one view or contribution sees it. Closing the scope drops all that was added through it. */
abstract class Scope implements Workbench {
    protected final Session session;

    private final String name;
    private final Jobs jobs = new Jobs(this);
    private final List<Runnable> cleanups = new ArrayList<>();
    private final Object token = new Object();
    private boolean closed;

    Scope(Session session, String name) {
        this.session = session;
        this.name = name;
    }

    /** Whether timers run and selections arrive. */
    abstract boolean isAwake();

    /** Whether it is cut off from the shared selection. */
    abstract boolean isPinned();

    final void onClose(Runnable cleanup) {
        cleanups.add(cleanup);
    }

    final void close() {
        closed = true;
        cleanups.forEach(Runnable::run);
        cleanups.clear();
    }

    final boolean isBusy() {
        return !closed && !jobs.isIdle();
    }

    final boolean guarded(Runnable task) {
        return !closed && session.guarded(name, task);
    }

    @Override
    public final void select(Record value) {
        if (!isPinned()) {
            session.selection().select(value, token);
        }
    }

    @Override
    public final <T extends Record> void follow(Class<T> type, Consumer<T> listener) {
        AtomicLong heard = new AtomicLong();
        Runnable catchUp = () -> session.selection().entry(type).ifPresent(entry -> {
            if (!closed
                    && isAwake()
                    && !isPinned()
                    && heard.getAndSet(entry.serial()) != entry.serial()
                    && !token.equals(entry.origin())) {
                guarded(() -> listener.accept(type.cast(entry.value())));
            }
        });
        onClose(session.selection().listen(catchUp));
        later(catchUp);
    }

    @Override
    public final <T> void background(String title, Callable<T> work, Consumer<T> then) {
        jobs.submit(title, work, then);
    }

    @Override
    public final void later(Runnable task) {
        session.later(() -> guarded(task));
    }

    @Override
    public final void every(int milliseconds, Runnable task) {
        Runnable tick = new Runnable() {
            @Override
            public void run() {
                session.display().timerExec(milliseconds, this);
                if (isAwake()) {
                    guarded(task);
                }
            }
        };
        session.display().timerExec(milliseconds, tick);
        onClose(() -> session.display().timerExec(-1, tick));
    }

    @Override
    public final void status(String message) {
        session.statusLine().show(message);
    }

    @Override
    public final void report(Problem problem) {
        session.report(problem);
    }

    @Override
    public final void show(String viewId) {
        session.views().reveal(viewId);
    }
}
