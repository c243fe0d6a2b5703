package org.clew.ui.replay.internal;

import java.util.List;
import java.util.Locale;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Animation;
import org.clew.ui.widgets.Controls;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The replay's clock, with its buttons, slider and speed. */
final class Transport {
    private static final List<String> SPEEDS = List.of("¼×", "½×", "1×", "2×", "4×", "8×", "16×", "32×", "64×");
    private static final int NORMAL = SPEEDS.indexOf("1×");
    private static final int LEAST_SLIDER = 60;

    /** In a narrower view the rows of controls break in two. */
    static final int FULL_WIDTH = 340;

    private static final String PLAY = "Play (Space)";
    private static final String PAUSE = "Pause (Space)";

    private final ToolItem play;
    private final Scale slider;
    private final Label counter;
    private final Combo speed;
    private final Animation animation;
    private final Runnable moved;
    private double time;
    private int length;
    private double pace = 1;

    Transport(Composite parent, Site site, Runnable moved) {
        this.moved = moved;
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).spacing(4, 0).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        ToolBar buttons = new ToolBar(row, SWT.FLAT);
        Controls.tool(buttons, "Step back (Left)", Icon.STEP_BACK, () -> step(-1));
        play = Controls.tool(buttons, PLAY, Icon.PLAY, this::togglePlay);
        Controls.tool(buttons, "Step forward (Right)", Icon.STEP, () -> step(1));
        slider = new Scale(row, SWT.HORIZONTAL);
        slider.setToolTipText("The step");
        slider.addListener(SWT.Selection, _ -> seek(slider.getSelection()));
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(LEAST_SLIDER, SWT.DEFAULT)
                .minSize(LEAST_SLIDER, SWT.DEFAULT)
                .applyTo(slider);
        counter = new Label(row, SWT.RIGHT);
        counter.setForeground(site.palette().muted());
        speed = new Combo(row, SWT.READ_ONLY);
        speed.setToolTipText("Speed (Up, Down)");
        speed.setItems(SPEEDS.toArray(String[]::new));
        speed.select(NORMAL);
        animation = new Animation(row, this::advance);
        counter.setLayoutData(new GridData());
        parent.addListener(SWT.Resize, _ -> {
            ((GridLayout) row.getLayout()).numColumns = parent.getSize().x < FULL_WIDTH ? 2 : 4;
            row.requestLayout();
        });
    }

    /** In steps, with a fraction while playing. */
    double time() {
        return time;
    }

    boolean isAtEnd() {
        return time >= length;
    }

    double stepsPerSecond() {
        return Math.scalb(pace, speed.getSelectionIndex() - NORMAL);
    }

    /** Sets the steps a second at normal speed. */
    void setPace(double stepsPerSecond) {
        pace = stepsPerSecond;
    }

    /** Takes new attempts. If it is playing they play from their start; if not, their ends show all at a glance. */
    void load(int steps) {
        setLength(steps);
        show(animation.isRunning() ? 0 : steps);
    }

    void setLength(int steps) {
        if (steps != length || counter.getText().isEmpty()) {
            length = steps;
            slider.setMaximum(Math.max(1, steps));
            slider.setPageIncrement(Math.max(1, steps / 10));
            // Room for the widest figures, so that the slider keeps still.
            counter.setText(count(steps).replaceAll("\\d", "0"));
            ((GridData) counter.getLayoutData()).widthHint = counter.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + 2;
            counter.requestLayout();
        }
    }

    /** Stops at a step. */
    void seek(int step) {
        setPlaying(false);
        show(step);
    }

    void pressed(Event event) {
        int stride = event.stateMask == SWT.SHIFT ? 10 : 1;
        switch (event.keyCode) {
            case SWT.SPACE -> togglePlay();
            case SWT.ARROW_LEFT -> step(-stride);
            case SWT.ARROW_RIGHT -> step(stride);
            case SWT.ARROW_UP -> speed.select(speed.getSelectionIndex() + 1);
            case SWT.ARROW_DOWN -> speed.select(speed.getSelectionIndex() - 1);
            case SWT.HOME -> seek(0);
            case SWT.END -> seek(length);
            default -> {}
        }
    }

    private void step(int steps) {
        seek((int) time + steps);
    }

    private void togglePlay() {
        setPlaying(!animation.isRunning());
        show(animation.isRunning() && time >= length ? 0 : (int) time);
    }

    private void setPlaying(boolean playing) {
        if (playing != animation.isRunning()) {
            animation.setRunning(playing);
            play.setImage((playing ? Icon.PAUSE : Icon.PLAY).image());
            play.setToolTipText(playing ? PAUSE : PLAY);
        }
    }

    private void advance(double seconds) {
        show(time + seconds * stepsPerSecond());
        setPlaying(time < length);
    }

    private void show(double steps) {
        time = Math.clamp(steps, 0, length);
        slider.setSelection((int) time);
        if (!counter.getText().equals(count((int) time))) {
            counter.setText(count((int) time));
        }
        moved.run();
    }

    private String count(int step) {
        return String.format(Locale.ROOT, "%,d / %,d", step, length);
    }
}
