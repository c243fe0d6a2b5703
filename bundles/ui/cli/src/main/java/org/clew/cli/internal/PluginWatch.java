package org.clew.cli.internal;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.clew.engine.catalog.Culprit;

/** Prints each change to the user's plugins, as a workbench would see it, until the process is stopped. */
record PluginWatch(Session session) {
    void run() {
        Semaphore changes = new Semaphore(0);
        session.folders().addListener(changes::release);
        session.folders().watch();
        session.note("Watching " + session.folders().userFolder()
                + session.folders().extra().stream()
                        .map(place -> " and " + place)
                        .collect(Collectors.joining()) + ". Ctrl-C stops.");
        SortedMap<String, String> before = new TreeMap<>();
        List<String> told = session.pluginProblems();
        while (true) {
            changes.acquireUninterruptibly();
            SortedMap<String, String> now = new TreeMap<>();
            Culprit.usersOwn(session.catalog().plugins())
                    .forEach(
                            plugin -> now.put(plugin.toString(), plugin.origin().version()));
            report(before, now);
            before = now;
            List<String> problems = session.pluginProblems();
            problems.stream()
                    .filter(Predicate.not(told::contains))
                    .forEach(problem -> session.note("Warning: " + problem));
            told = problems;
        }
    }

    private void report(Map<String, String> before, Map<String, String> now) {
        now.forEach((plugin, version) -> {
            if (!version.equals(before.get(plugin))) {
                session.out().println((before.containsKey(plugin) ? "Updated " : "Added ") + plugin + " " + version);
            }
        });
        before.keySet().stream()
                .filter(Predicate.not(now::containsKey))
                .forEach(plugin -> session.out().println("Removed " + plugin));
        session.out().flush();
    }
}
