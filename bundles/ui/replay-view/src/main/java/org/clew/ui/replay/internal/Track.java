package org.clew.ui.replay.internal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.maze.Point;
import org.clew.api.world.World;
import org.clew.engine.replay.Lane;
import org.clew.engine.replay.Race;
import org.clew.engine.replay.Recording;
import org.clew.engine.replay.Steering;
import org.clew.ui.mazecanvas.MazeCanvas;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Animation;
import org.clew.ui.widgets.Popup;
import org.clew.ui.widgets.Remark;
import org.clew.ui.widgets.Texts;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** Shows a race at the transport's time, with a lane for the user while they drive. */
final class Track {
    private static final double ACTIONS_PER_SECOND = 8;

    /** Where moves are amounts, the step limit is the only hint of how small they are. */
    private static final int SECONDS_PER_LIMIT = 80;

    private final Site site;
    private final MazeCanvas canvas;
    private final Remark remark;
    private final Transport transport;
    private final Animation drivingClock;
    private final BiConsumer<Recording, Integer> listener;
    private List<LanePanel> panels = List.of();
    private String note = "";
    private int announced = -1;
    private boolean isDriving;
    private @Nullable IAction wheel;
    private @Nullable Race race;
    private @Nullable Driver driver;

    /** The listener hears of each step of the first agent that is not the user. */
    Track(Composite parent, Site site, BiConsumer<Recording, Integer> listener) {
        this.site = site;
        this.listener = listener;
        canvas = new MazeCanvas(parent, site);
        Control control = canvas.control();
        GridDataFactory.fillDefaults().grab(true, true).applyTo(control);
        remark = new Remark(parent, site.palette());
        transport = new Transport(parent, site, this::moved);
        drivingClock = new Animation(control, seconds -> driver().ifPresent(it -> it.advance(seconds)));
        control.addListener(SWT.KeyDown, this::pressed);
        control.addListener(SWT.KeyUp, event -> driver().ifPresent(it -> it.released(event)));
        control.addListener(SWT.FocusOut, _ -> driver().ifPresent(Driver::letGo));
        Texts.describe(control, this::describe);
    }

    Control control() {
        return canvas.control();
    }

    /** Whether the user is driving, playing or looking at some step before the end. */
    boolean isInUse() {
        return isDriving || !transport.isAtEnd();
    }

    int maxSteps() {
        return race == null ? 1 : race.maxSteps();
    }

    void show(Race shown, String remarks) {
        race = shown;
        note = remarks;
        World world = shown.world();
        transport.setPace(
                world.signals(false).discrete()
                        ? ACTIONS_PER_SECOND
                        : Math.clamp(world.maxSteps() / SECONDS_PER_LIMIT, 20, 100));
        restart(shown);
    }

    void offerDriving() {
        wheel = site.toggle("Drive with the arrow keys (D)", Icon.KEYBOARD, false, this::setDriving);
    }

    void addDrivingTo(Popup menu) {
        menu.check("Drive by Hand\tD", isDriving, this::setDriving);
    }

    void addOverlaysTo(Popup menu) {
        for (Overlay overlay : Overlay.values()) {
            menu.check(
                    overlay.label + "\t" + Character.toUpperCase(overlay.key),
                    overlay.isShown(site),
                    _ -> toggle(overlay));
        }
        menu.separator();
        canvas.addZoomTo(menu);
    }

    private void setDriving(boolean drive) {
        isDriving = drive;
        requireNonNull(wheel).setChecked(drive);
        control().setFocus();
        if (race != null) {
            restart(race);
        }
    }

    private void restart(Race shown) {
        driver().ifPresent(Driver::letGo);
        driver = null;
        if (!isDriving) {
            remark.set(note);
            transport.load(lay(shown, shown.lanes()));
            return;
        }
        site.background(
                "Taking the wheel",
                () -> new Steering(shown.world(), shown.marks().maze()),
                steering -> {
                    if (isDriving && shown.equals(race)) {
                        driver = new Driver(
                                site, shown, steering, drivingClock, transport::stepsPerSecond, this::driven);
                        remark.set(driver.help());
                        driver.simulate();
                    }
                });
    }

    /** The others race in step with the user. */
    private void driven(Driver source, Recording recording) {
        if (source.equals(driver) && race != null) {
            transport.setLength(lay(
                    race,
                    Stream.concat(race.lanes().stream(), Stream.of(recording)).toList()));
            transport.seek(recording.steps());
        }
    }

    /** Gives the steps of the longest attempt. */
    private int lay(Race shown, List<Lane> lanes) {
        panels = IntStream.range(0, lanes.size())
                .mapToObj(i -> new LanePanel(shown, lanes.get(i), i, transport::time, overlay -> overlay.isShown(site)))
                .toList();
        canvas.show(shown.marks(), panels);
        announced = -1;
        return lanes.stream()
                .mapToInt(lane -> lane instanceof Recording recording ? recording.steps() : 0)
                .max()
                .orElse(0);
    }

    private void moved() {
        control().redraw();
        if (panels.isEmpty()) {
            return;
        }
        LanePanel followed = isDriving ? panels.getLast() : panels.getFirst();
        if (followed.lane() instanceof Recording recording) {
            canvas.viewport().reveal(followed.place(recording));
        }
        if (panels.getFirst().lane() instanceof Recording recording && announced != (int) transport.time()) {
            announced = (int) transport.time();
            listener.accept(recording, announced);
        }
    }

    private void pressed(Event event) {
        if ((event.stateMask & (SWT.MOD1 | SWT.ALT)) != 0) {
            return;
        }
        Stream.of(Overlay.values())
                .filter(overlay -> overlay.key == event.keyCode)
                .forEach(this::toggle);
        if (event.keyCode == 'd' || (isDriving && event.keyCode == SWT.ESC)) {
            setDriving(!isDriving);
        } else if (isDriving && event.keyCode != SWT.SPACE) {
            driver().ifPresent(it -> it.pressed(event));
        } else {
            transport.pressed(event);
        }
    }

    private void toggle(Overlay overlay) {
        overlay.toggle(site);
        control().redraw();
    }

    private Optional<Driver> driver() {
        return Optional.ofNullable(driver);
    }

    private String describe() {
        StringJoiner text = new StringJoiner(" ", "Step " + (int) transport.time() + ". ", "");
        for (LanePanel panel : panels) {
            Optional<Point> place = panel.lane() instanceof Recording recording
                    ? Optional.of(panel.place(recording))
                    : Optional.empty();
            text.add(panel.lane().name() + ": " + panel.verdict()
                    + place.map(at -> String.format(Locale.ROOT, ", now at %.1f, %.1f", at.x(), at.y()))
                            .orElse("") + ".");
        }
        return text.toString();
    }
}
