package org.clew.ui.replay.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.clew.engine.analysis.Words;
import org.clew.engine.binding.MazeFiles;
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
import org.clew.ui.widgets.Popup;
import org.clew.ui.widgets.RunWatch;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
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
        site.follow(NamedMaze.class, maze -> picker.showOwn(maze.name(), List.of(maze.maze())));
        site.follow(FailedMazes.class, failed -> {
            // A view that is opened later hears of the last request too, long after its run was left.
            if (watch.folder().filter(failed.run()::equals).isPresent()) {
                wanted = failed;
                watch.watch(failed.run());
            }
        });
        site.background("Generating mazes", () -> Course.samples(plugins.usualMazes()), picker::setSamples);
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
            Lineup lineup = roster.lineup();
            // A course's limit counts the steps of the run's own world.
            OptionalInt limit = ownLimit.isPresent() || roster.isInOtherWorld() ? ownLimit : picker.maxSteps();
            String note = roster.note();
            site.background(
                    "Recording the attempts",
                    () -> Race.run(lineup, maze.maze(), limit, plugins),
                    race -> track.show(race, note));
        });
    }

    private void announce(Recording recording, int step) {
        site.select(new Moment(watch.folder(), recording, step));
    }

    private void addMazeMenu(Popup menu) {
        track.addOverlaysTo(menu);
        menu.separator();
        menu.item("Open Maze Files…", this::openMazes);
        menu.item(
                "Edit This Maze",
                () -> picker.maze().ifPresent(maze -> {
                    site.select(maze);
                    site.show("maze");
                }));
        menu.item("Step Limit…", this::askLimit);
    }

    private void openMazes() {
        FileDialog dialog = new FileDialog(track.control().getShell(), SWT.OPEN | SWT.MULTI);
        dialog.setText("Open Maze Files");
        if (dialog.open() != null) {
            List<Path> files = Stream.of(dialog.getFileNames())
                    .map(Path.of(dialog.getFilterPath())::resolve)
                    .toList();
            String title = files.size() == 1
                    ? String.valueOf(files.getFirst().getFileName())
                    : Words.count(files.size(), "file");
            site.background(
                    "Opening mazes",
                    () -> files.stream()
                            .map(plugins.mazeFiles()::read)
                            .flatMap(List::stream)
                            .map(MazeFiles.MazeFile::maze)
                            .toList(),
                    mazes -> picker.showOwn(title, mazes));
        }
    }

    private void askLimit() {
        InputDialog dialog = new InputDialog(
                track.control().getShell(),
                "Step Limit",
                "The most steps in an attempt. Leave it empty for the limit that goes with each maze.",
                Integer.toString(track.maxSteps()),
                text -> text.matches("|[1-9]\\d{0,8}") && (text.isEmpty() || Integer.parseInt(text) <= Race.MAX_STEPS)
                        ? null
                        : "Give a whole number from 1 to " + Race.MAX_STEPS + ".");
        if (dialog.open() == InputDialog.OK) {
            ownLimit = dialog.getValue().isEmpty()
                    ? OptionalInt.empty()
                    : OptionalInt.of(Integer.parseInt(dialog.getValue()));
            record();
        }
    }
}
