package org.clew.ui.replay.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.analysis.Words;
import org.clew.engine.binding.MazeFiles;
import org.clew.engine.catalog.ValueType;
import org.clew.engine.document.Scalars;
import org.clew.engine.replay.Champion;
import org.clew.engine.replay.Course;
import org.clew.engine.replay.FailedMazes;
import org.clew.engine.replay.InstalledPlugins;
import org.clew.engine.replay.Lineup;
import org.clew.engine.replay.Moment;
import org.clew.engine.replay.NamedMaze;
import org.clew.engine.replay.OpenedRun;
import org.clew.engine.replay.Race;
import org.clew.engine.replay.Recording;
import org.clew.engine.replay.RunReader;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.FileChoice;
import org.clew.ui.widgets.Popup;
import org.clew.ui.widgets.RunWatch;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/** Decides what is raced: it follows the selected run and records the attempts anew after each choice. */
final class Replay {
    private static final int RETRY_MILLISECONDS = 1000;

    private final Site site;
    private final InstalledPlugins plugins;
    private final CoursePicker picker;
    private final Roster roster;
    private final Track track;
    private final RunWatch<OpenedRun> watch;
    private OptionalInt ownLimit = OptionalInt.empty();
    private @Nullable FailedMazes wanted;
    private @Nullable OpenedRun waiting;

    Replay(Composite parent, Site site, InstalledPlugins plugins) {
        this.site = site;
        this.plugins = plugins;
        picker = new CoursePicker(parent, site, this::record);
        track = new Track(parent, site, this::announce);
        roster = new Roster(parent, site, plugins, this::record);
        watch = new RunWatch<>(site, "Reading the run", RunReader::files, new RunReader(plugins)::read, this::opened);
    }

    void start() {
        Control canvas = track.control();
        Popup.button(site, canvas, "Choose the agents that race", Icon.POPULATION, roster::addTo);
        track.offerDriving();
        Popup.button(site, canvas, "Choose the maze and what is drawn in it", Icon.EYE, this::addMazeMenu);
        Popup.on(canvas, menu -> {
            roster.addTo(menu.submenu("Agents"));
            track.addDrivingTo(menu);
            menu.separator();
            addMazeMenu(menu);
        });
        canvas.addListener(SWT.KeyDown, event -> {
            if (event.stateMask == 0 && (event.keyCode == SWT.PAGE_DOWN || event.keyCode == SWT.PAGE_UP)) {
                picker.step(event.keyCode == SWT.PAGE_DOWN ? 1 : -1);
            }
        });
        watch.start();
        site.every(RETRY_MILLISECONDS, () -> Optional.ofNullable(waiting).ifPresent(this::opened));
        site.follow(NamedMaze.class, maze -> picker.showOwn(maze.name(), List.of(maze.maze()), List.of()));
        site.follow(FailedMazes.class, failed -> {
            // A view that is opened later hears of the last request too, long after its run was left.
            if (watch.folder().filter(failed.run()::equals).isPresent()) {
                wanted = failed;
                watch.watch(failed.run());
            }
        });
        site.background("Reading the shipped controllers", () -> Champion.shipped(plugins), champions -> {
            roster.setShipped(champions);
            site.background("Generating mazes", () -> Course.samples(plugins.usualMazes()), picker::setSamples);
        });
    }

    private void opened(OpenedRun run) {
        boolean asked = wanted != null && wanted.run().equals(run.folder());
        // A live run's next champion waits until the user has done with this one.
        waiting = !asked && roster.follows(run) && track.isInUse() ? run : null;
        if (waiting != null) {
            return;
        }
        roster.setRun(run);
        picker.setRunCourses(run.courses());
        if (asked) {
            String test = requireNonNull(wanted).test();
            if (!picker.choose(Course.failedKey(test)) && picker.choose(Course.testKey(test))) {
                site.status("The champion failed none of these mazes.");
            }
            wanted = null;
        }
        record();
    }

    private void record() {
        picker.maze().ifPresent(maze -> {
            Lineup lineup = roster.lineupFor(maze.maze());
            // A course's limit counts the steps of the run's own world.
            OptionalInt limit = ownLimit.isPresent() || roster.isInOtherWorld() ? ownLimit : picker.maxSteps();
            String ofMaze = picker.note();
            String ofRoster = roster.note();
            site.background(
                    "Recording the attempts",
                    () -> Race.run(lineup, maze.maze(), limit, plugins),
                    race -> track.show(
                            race,
                            Stream.of(ofMaze, race.trouble(), ofRoster)
                                    .filter(note -> !note.isEmpty())
                                    .collect(Collectors.joining(" "))));
        });
    }

    private void announce(Recording recording, int step) {
        site.select(new Moment(watch.folder(), recording, step));
    }

    private void addMazeMenu(Popup menu) {
        track.addOverlaysTo(menu);
        menu.separator();
        menu.item(
                "Open Maze Files…", () -> openMazes(new FileChoice(track.control(), "Open Maze Files").openSeveral()));
        menu.item(
                "Open a Folder of Mazes…",
                () -> openMazes(new FileChoice(track.control(), "Open a Folder of Mazes")
                        .openFolder().stream().toList()));
        menu.item(
                "Edit This Maze",
                () -> picker.maze().ifPresent(maze -> {
                    site.select(maze);
                    site.show("maze");
                }));
        menu.item("Step Limit…", this::askLimit);
    }

    private void openMazes(List<Path> paths) {
        if (!paths.isEmpty()) {
            String title = paths.size() == 1
                    ? String.valueOf(paths.getFirst().getFileName())
                    : Words.count(paths.size(), "file");
            site.background(
                    "Opening mazes",
                    () -> paths.stream()
                            .map(plugins.mazeFiles()::read)
                            .flatMap(List::stream)
                            .toList(),
                    read -> picker.showOwn(
                            title,
                            read.stream().map(MazeFiles.MazeFile::maze).toList(),
                            read.stream().map(MazeFiles.MazeFile::file).toList()));
        }
    }

    private void askLimit() {
        InputDialog dialog = new InputDialog(
                track.control().getShell(),
                "Step Limit",
                "The most steps in an attempt. Leave it empty for the limit that goes with each maze.",
                Integer.toString(track.maxSteps()),
                Replay::objection);
        if (dialog.open() == InputDialog.OK) {
            ownLimit = limit(dialog.getValue());
            record();
        }
    }

    private static OptionalInt limit(String text) {
        return text.isBlank()
                ? OptionalInt.empty()
                : OptionalInt.of((int) Scalars.whole(text, new ValueType.Whole(1, Race.MAX_STEPS, false)));
    }

    private static @Nullable String objection(String text) {
        try {
            limit(text);
            return null;
        } catch (BadInputException e) {
            return "It " + e.getMessage();
        }
    }
}
