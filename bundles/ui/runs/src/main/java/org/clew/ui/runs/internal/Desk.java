package org.clew.ui.runs.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.store.Results;
import org.clew.engine.store.RunState;
import org.clew.ui.runs.internal.JobQueue.Phase;
import org.clew.ui.view.MainWindow;
import org.eclipse.jface.action.Action;

/** Carries out what the user asks of the queue, and keeps the listing up to date. Used on the UI thread. */
final class Desk {
    private static final int BUSY_MILLISECONDS = 400;
    private static final int IDLE_TICKS = 5;

    /** The selected value through which the Runs view hears of each survey. */
    record Surveyed(Desk desk) {}

    private final MainWindow window;
    private final KnownFolders folders;
    private final JobQueue queue;
    private final Survey survey = new Survey();
    private final Listing listing;
    private Map<Job, Phase> jobs = Map.of();
    private int ticks;
    private volatile Venue venue = Venue.HERE;

    /** That of the job which is running, or ran last. */
    private volatile Venue venueInUse = Venue.HERE;

    Desk(MainWindow window, KnownFolders folders, BiFunction<Job, Venue, List<String>> command) {
        this.window = window;
        this.folders = folders;
        queue = new JobQueue(
                job -> {
                    venueInUse = venue;
                    return command.apply(job, venueInUse);
                },
                (job, problem) -> {
                    problem.ifPresentOrElse(
                            window::report, () -> window.later(() -> window.status(job.name() + " has finished.")));
                    window.later(this::refresh);
                });
        listing = new Listing(window, () -> window.select(new Surveyed(this)));
        window.every(BUSY_MILLISECONDS, () -> {
            if (ticks++ % IDLE_TICKS == 0
                    || isBusy()
                    || listing.entries().stream().anyMatch(entry -> entry.state() == RunState.RUNNING)) {
                refresh();
            }
        });
        window.select(new Surveyed(this));
    }

    Listing listing() {
        return listing;
    }

    boolean isBusy() {
        return queue.isBusy();
    }

    /** Holds for every job that has yet to begin or resume. */
    void moveTo(Venue chosen) {
        venue = chosen;
    }

    /** From any thread. */
    void shutDown() {
        queue.shutDown();
    }

    void start(ExperimentFile file, Function<ExperimentFile, Experiment> reader) {
        window.status("Starting " + file.name() + "…");
        enqueue(
                "Starting " + file.name(),
                () -> {
                    Set<Path> promised = queue.jobs().entrySet().stream()
                            .filter(job -> job.getValue() != Phase.PAUSED)
                            .map(job -> job.getKey().folder())
                            .collect(Collectors.toSet());
                    Job job = Plans.start(file, reader.apply(file), folders.root(), promised);
                    queue.cancel(other -> other.folder().equals(job.folder()));
                    return List.of(job);
                },
                () -> window.show("convergence"));
    }

    /** Shows the results in or under a folder, or those that it is a part of. A file is the editor's business. */
    void open(Path path) {
        window.background(
                "Opening results",
                () -> {
                    if (!Files.isDirectory(path)) {
                        return List.<Path>of();
                    }
                    Optional<Results> around = Stream.iterate(path, Objects::nonNull, Path::getParent)
                            .limit(3)
                            .flatMap(folder -> Results.at(folder).stream())
                            .findFirst();
                    List<Path> found = around.isPresent()
                            ? List.of(path)
                            : Results.under(path).stream().map(Results::path).toList();
                    if (found.isEmpty()) {
                        throw new BadInputException(path
                                + " holds no results. Choose a folder that a run has written, such as"
                                + " results/quickstart.");
                    }
                    around.map(results -> List.of(results.path())).orElse(found).forEach(folders::remember);
                    return found;
                },
                found -> {
                    if (!found.isEmpty()) {
                        window.show("compare");
                        listing.choose(found);
                        refresh();
                    }
                });
    }

    /** Takes a folder off the list, unless it lies where new results go. Its files stay. */
    void forget(Entry results) {
        window.background(
                "Forgetting " + results.name(),
                () -> {
                    folders.forget(results.path());
                    return results.path().startsWith(folders.root());
                },
                stays -> {
                    window.status(
                            stays
                                    ? "All that is in the results folder is listed. Move or delete " + results.path()
                                            + " to be rid of it."
                                    : "");
                    refresh();
                });
    }

    boolean allows(Operation operation) {
        return listing.subject()
                .filter(entry -> {
                    List<Phase> phases = jobs.entrySet().stream()
                            .filter(job -> job.getKey().folder().equals(entry.path()))
                            .map(Map.Entry::getValue)
                            .toList();
                    boolean isActive = phases.contains(Phase.RUNNING) || phases.contains(Phase.QUEUED);
                    boolean isIdle = !isActive
                            && entry.state() != RunState.RUNNING
                            && !entry.children().isEmpty();
                    return switch (operation) {
                        case PAUSE -> isActive;
                        case CANCEL -> !phases.isEmpty();
                        case RESUME -> phases.contains(Phase.PAUSED) || (isIdle && !entry.isFinished());
                        case EXTEND -> isIdle;
                        case REPEAT -> !entry.children().isEmpty();
                    };
                })
                .isPresent();
    }

    void perform(Operation operation) {
        if (!allows(operation)) {
            window.status(Action.removeMnemonics(operation.label).replace("…", "")
                    + " does not apply to what is selected in the Runs view.");
            return;
        }
        Entry entry = listing.subject().orElseThrow();
        Predicate<Job> own = job -> job.folder().equals(entry.path());
        List<Job> held = queue.jobs().keySet().stream().filter(own).toList();
        switch (operation) {
            case PAUSE -> queue.pause(own);
            case CANCEL -> queue.cancel(own);
            case RESUME ->
                enqueue(
                        "Resuming " + entry.name(),
                        () -> held.isEmpty() ? Plans.extend(results(entry), 1, 0) : held,
                        () -> {});
            case EXTEND ->
                ExtendDialog.ask(window.shell(), entry.name()).ifPresent(more -> {
                    queue.cancel(own);
                    enqueue(
                            "Extending " + entry.name(),
                            () -> Plans.extend(results(entry), more.factor(), more.repetitions()),
                            () -> {});
                });
            case REPEAT -> enqueue("Repeating " + entry.name(), () -> Plans.repeat(results(entry)), () -> {});
        }
        refresh();
    }

    private static Results results(Entry entry) {
        return Results.at(entry.path())
                .orElseThrow(() -> new BadInputException(entry.path() + " has been moved or deleted."));
    }

    private void enqueue(String title, Callable<List<Job>> plan, Runnable then) {
        window.background(
                title,
                () -> {
                    List<Job> planned = plan.call();
                    for (Job job : planned) {
                        queue.add(job);
                        folders.remember(job.folder());
                    }
                    return planned.stream().map(Job::folder).distinct().toList();
                },
                paths -> {
                    window.status("");
                    then.run();
                    listing.choose(paths);
                    refresh();
                });
    }

    private void refresh() {
        window.background(
                "Looking for results",
                () -> {
                    Map<Job, Phase> now = queue.jobs();
                    return Map.entry(now, survey.take(folders.all(), now, venueInUse));
                },
                found -> {
                    if (!found.getKey().equals(jobs) || !found.getValue().equals(listing.entries())) {
                        jobs = found.getKey();
                        listing.update(found.getValue());
                        Optional<Entry> live = listing.entries().stream()
                                .filter(entry -> entry.state() == RunState.RUNNING)
                                .findFirst();
                        window.setActivity(
                                live.map(entry -> entry.name() + ": " + entry.note())
                                        .orElse(""),
                                live.map(Entry::share).orElse(0.0));
                    }
                });
    }
}
