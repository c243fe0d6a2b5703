package org.clew.ui.widgets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.clew.ui.view.Selection;
import org.clew.ui.view.Site;
import org.jspecify.annotations.Nullable;

/** Reads the selected run off the UI thread, and again whenever the files that matter change. */
public final class RunWatch<T> {
    private static final int POLL_MILLISECONDS = 1000;

    private final Site site;
    private final String title;
    private final Function<Path, List<Path>> files;
    private final Function<Path, T> reader;
    private final Consumer<T> listener;
    private @Nullable Path folder;
    private List<Long> seen = List.of();

    /**
     * @param title names the work if it fails
     * @param files gives the files to watch in a run's folder; they need not exist
     */
    public RunWatch(
            Site site, String title, Function<Path, List<Path>> files, Function<Path, T> reader, Consumer<T> listener) {
        this.site = site;
        this.title = title;
        this.files = files;
        this.reader = reader;
        this.listener = listener;
    }

    public void start() {
        site.follow(Selection.Run.class, run -> watch(run.folder()));
        site.every(POLL_MILLISECONDS, this::poll);
    }

    public Optional<Path> folder() {
        return Optional.ofNullable(folder);
    }

    /** Reads a run, even if it is the one being watched. */
    public void watch(Path run) {
        folder = run;
        seen = List.of();
        poll();
    }

    private void poll() {
        Path run = folder;
        if (run != null) {
            site.background("Watching the run", () -> stamps(run), stamps -> {
                if (run.equals(folder) && !stamps.equals(seen)) {
                    seen = stamps;
                    site.background(title, () -> reader.apply(run), result -> deliver(run, result));
                }
            });
        }
    }

    private void deliver(Path run, T result) {
        if (run.equals(folder)) {
            listener.accept(result);
        }
    }

    /** Never empty, so that the first reading differs from none. */
    private List<Long> stamps(Path run) {
        List<Long> stamps = new ArrayList<>(List.of(0L));
        files.apply(run).forEach(file -> stamps.add(file.toFile().lastModified()));
        return stamps;
    }
}
