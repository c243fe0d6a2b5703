package org.clew.ui.workbench.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.clew.ui.view.Problem;
import org.clew.ui.view.Workbench;

/** The background work of one view. Used on the UI thread only. */
final class Jobs {
    private final Workbench owner;
    private final Set<String> running = new HashSet<>();
    private final Map<String, Runnable> waiting = new HashMap<>();

    Jobs(Workbench owner) {
        this.owner = owner;
    }

    boolean isIdle() {
        return running.isEmpty();
    }

    <T> void submit(String title, Callable<T> work, Consumer<T> then) {
        // A platform thread, since the work may keep a processor busy for long.
        Runnable start = () -> Thread.ofPlatform().name(title).daemon().start(() -> {
            Runnable outcome = attempt(title, work, then);
            owner.later(() -> finish(title, outcome));
        });
        if (running.add(title)) {
            start.run();
        } else {
            waiting.put(title, start);
        }
    }

    private <T> Runnable attempt(String title, Callable<T> work, Consumer<T> then) {
        try {
            T result = work.call();
            return () -> then.accept(result);
        } catch (Exception | LinkageError | VirtualMachineError e) {
            owner.report(Problem.of(title, e));
            return () -> {};
        }
    }

    private void finish(String title, Runnable outcome) {
        Runnable next = waiting.remove(title);
        if (next == null) {
            running.remove(title);
        } else {
            next.run();
        }
        outcome.run();
    }
}
