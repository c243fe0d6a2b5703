package org.clew.ui.replay.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;
import org.clew.api.maze.Heading;
import org.clew.engine.replay.Race;
import org.clew.engine.replay.Recording;
import org.clew.engine.replay.Script;
import org.clew.engine.replay.Steering;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Animation;
import org.clew.ui.widgets.Keys;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;

/** The user's own attempt at a race's maze, made of key presses. */
final class Driver {
    static final String NAME = "You";

    /** A quicker turn cannot be aimed by hand. */
    private static final double DEGREES_PER_SECOND = 170;

    private final Site site;
    private final Race race;
    private final Steering steering;
    private final Animation clock;
    private final DoubleSupplier pace;
    private final BiConsumer<Driver, Recording> listener;
    private final List<float[]> answers = new ArrayList<>();
    private final Set<Heading> held = EnumSet.noneOf(Heading.class);
    private double stepsDue;
    private boolean isOver;

    /**
     * @param clock runs while keys are held, and calls {@link #advance}
     * @param pace gives the steps a second
     */
    Driver(
            Site site,
            Race race,
            Steering steering,
            Animation clock,
            DoubleSupplier pace,
            BiConsumer<Driver, Recording> listener) {
        this.site = site;
        this.race = race;
        this.steering = steering;
        this.clock = clock;
        this.pace = pace;
        this.listener = listener;
    }

    String help() {
        return (steering.isDiscrete() ? "↑ steps forward, ← and → turn." : "Hold ↑ to drive, ← and → to steer.")
                + " Backspace goes back, Home restarts, Esc ends.";
    }

    void pressed(Event event) {
        if (event.keyCode == SWT.BS || event.keyCode == SWT.HOME) {
            int back = steering.isDiscrete() ? 1 : (int) Math.ceil(pace.getAsDouble() / 4);
            keep(event.keyCode == SWT.HOME ? 0 : answers.size() - back);
            isOver = false;
            simulate();
        }
        Keys.arrow(event).ifPresent(arrow -> {
            if (steering.isDiscrete()) {
                move(Set.of(arrow), 1);
            } else if (held.add(arrow)) {
                clock.setRunning(true);
                move(held, 1);
            }
        });
    }

    void released(Event event) {
        Keys.arrow(event).ifPresent(held::remove);
        clock.setRunning(!held.isEmpty());
    }

    /** Keys that are let go in another window send no event. */
    void letGo() {
        held.clear();
        clock.setRunning(false);
    }

    void advance(double seconds) {
        stepsDue += seconds * pace.getAsDouble();
        move(held, (int) stepsDue);
        stepsDue %= 1;
    }

    void simulate() {
        Script script = new Script(answers);
        site.background("Driving", () -> script.record(NAME, race.world(), race.marks()), recording -> {
            // Keys that came after the end do not count, unless the user has since gone back before it.
            isOver = recording.outcome().isPresent() && answers.size() >= recording.steps();
            keep(isOver ? recording.steps() : answers.size());
            listener.accept(this, recording);
        });
    }

    private void move(Set<Heading> arrows, int steps) {
        if (isOver || steps == 0 || answers.size() >= Race.MAX_STEPS) {
            return;
        }
        int ahead = -arrows.stream().mapToInt(Heading::dy).sum();
        int right = arrows.stream().mapToInt(Heading::dx).sum();
        steering.outputs(ahead, right, DEGREES_PER_SECOND / pace.getAsDouble())
                .ifPresentOrElse(
                        outputs -> {
                            answers.addAll(Collections.nCopies(steps, outputs));
                            simulate();
                        },
                        () -> site.status("An agent cannot move that way in this world."));
    }

    private void keep(int count) {
        answers.subList(Math.max(0, count), answers.size()).clear();
    }
}
