package org.clew.ui.runs.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.clew.ui.view.Selection;
import org.clew.ui.view.Workbench;

/** The known results and which of them are chosen, which it keeps in step with the shared selection. */
final class Listing {
    private final Workbench window;
    private final Runnable onChange;
    private List<Entry> entries = List.of();
    private List<Path> chosen = List.of();
    /** What the other views were last told of the chosen entries. */
    private List<Object> told = List.of();

    private Optional<Path> toldRun = Optional.empty();

    Listing(Workbench window, Runnable onChange) {
        this.window = window;
        this.onChange = onChange;
        window.follow(Selection.Results.class, results -> {
            chosen = results.folders();
            told = news();
            toldRun = firstRun();
            onChange.run();
        });
    }

    void update(List<Entry> surveyed) {
        entries = surveyed;
        choose(chosen);
    }

    List<Entry> entries() {
        return entries;
    }

    List<Entry> chosen() {
        Set<Path> paths = Set.copyOf(chosen);
        return entries.stream()
                .flatMap(Entry::walk)
                .filter(entry -> paths.contains(entry.path()))
                .toList();
    }

    /** The results folder of the first chosen entry. */
    Optional<Entry> subject() {
        return entries.stream()
                .filter(entry -> chosen.stream().anyMatch(path -> path.startsWith(entry.path())))
                .findFirst();
    }

    void choose(List<Path> paths) {
        if (!paths.equals(chosen)) {
            toldRun = Optional.empty();
        }
        chosen = paths;
        tell();
        onChange.run();
    }

    /** Tells the other views what is chosen, and again when it starts or stops running. */
    private void tell() {
        List<Object> news = news();
        List<Entry> stored = stored();
        if (!news.equals(told) && !chosen().isEmpty()) {
            window.select(new Selection.Results(stored.stream().map(Entry::path).toList()));
            told = news;
        }
        Optional<Path> run = firstRun();
        if (run.isPresent() && !run.equals(toldRun)) {
            window.select(new Selection.Run(run.get()));
        }
        toldRun = run;
    }

    private List<Object> news() {
        return stored().stream()
                .<Object>map(entry -> List.of(entry.path(), entry.state()))
                .toList();
    }

    /** A job's folder holds no results until its process has begun. */
    private List<Entry> stored() {
        return chosen().stream()
                .filter(entry -> !entry.children().isEmpty()
                        || entries.stream().noneMatch(top -> top.path().equals(entry.path())))
                .toList();
    }

    /**
     * The first finished run, or else the first that has begun, or else any, so that no view stays on an earlier choice.
     * The best would flatter its configuration.
     */
    private Optional<Path> firstRun() {
        List<Entry> runs = chosen().stream().flatMap(Entry::runs).toList();
        return Stream.of(
                        runs.stream().filter(Entry::isFinished),
                        runs.stream().filter(run -> run.share() > 0),
                        runs.stream())
                .flatMap(some -> some)
                .map(Entry::path)
                .findFirst();
    }
}
