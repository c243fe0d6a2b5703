package org.clew.ui.maze.internal;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.clew.engine.pictures.Landmarks;
import org.clew.ui.mazecanvas.MazeCanvas;
import org.clew.ui.mazecanvas.Panel;
import org.clew.ui.mazecanvas.Pen;
import org.clew.ui.view.Palette;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Animation;
import org.clew.ui.widgets.Texts;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** Shows the draft, and takes edits to it. Whatever takes time by the maze's size is done in the background. */
final class DraftCanvas {
    private static final String SURVEYING = "Drawing the maze";
    private static final String SHORTEST = "shortest";

    /** Small mazes are carved at this pace, and larger ones within {@link #MAX_SECONDS}. */
    private static final double WALLS_PER_SECOND = 60;

    private static final double MAX_SECONDS = 8;

    private final Site site;
    private final MazeCanvas canvas;
    private final Animation animation;
    private Consumer<Pen> marker = _ -> {};
    private @Nullable Draft draft;
    private @Nullable MazeFacts facts;
    private @Nullable Carved carving;
    private double fallen;

    DraftCanvas(Composite parent, Site site) {
        this.site = site;
        canvas = new MazeCanvas(parent, site);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas.control());
        animation = new Animation(canvas.control(), this::carve);
        Texts.describe(
                canvas.control(), () -> facts == null || draft == null ? "" : draft.name() + ": " + remark(facts));
    }

    MazeCanvas canvas() {
        return canvas;
    }

    Optional<Draft> draft() {
        return Optional.ofNullable(draft);
    }

    /** The maze on the screen, which may be a moment behind the draft. There is none to edit while it is being carved. */
    Optional<Landmarks> editable() {
        return Optional.ofNullable(carving == null ? facts : null).map(MazeFacts::marks);
    }

    /** Sets what is drawn over the maze to show where the next edit will go. */
    void mark(Consumer<Pen> drawing) {
        marker = drawing;
        canvas.control().redraw();
    }

    void put(Draft fresh, Optional<Carved> animated) {
        draft = fresh;
        marker = _ -> {};
        carving = animated.orElse(null);
        fallen = 0;
        animation.setRunning(carving != null);
        refresh();
    }

    void finishCarving() {
        if (carving != null) {
            carving = null;
            animation.setRunning(false);
            refresh();
        }
    }

    /** Makes an edit, or says why not. */
    void attempt(Edit edit) {
        editable().flatMap(marks -> new EditTargets(marks).objection(edit)).ifPresentOrElse(site::status, () -> {
            draft().ifPresent(it -> it.begin(edit));
            refresh();
        });
    }

    /** Makes an edit that is undone together with the last. */
    void extend(Edit edit) {
        draft().ifPresent(it -> it.extend(edit));
        refresh();
    }

    boolean showsShortest() {
        return site.recall(SHORTEST).map(Boolean::parseBoolean).orElse(false);
    }

    void showShortest(boolean show) {
        site.remember(SHORTEST, Boolean.toString(show));
        canvas.control().redraw();
    }

    void refresh() {
        draft().ifPresent(it -> {
            site.setDirty(it.isDirty());
            if (carving == null) {
                Draft.State state = it.state();
                site.background(SURVEYING, () -> MazeFacts.of(state.maze()), this::show);
            }
        });
    }

    private void carve(double seconds) {
        Carved carved = requireNonNull(carving);
        fallen += seconds * Math.max(WALLS_PER_SECOND, carved.walls() / MAX_SECONDS);
        int walls = (int) fallen;
        if (walls >= carved.walls()) {
            finishCarving();
        } else {
            site.background(SURVEYING, () -> MazeFacts.of(carved.after(walls)), this::show);
        }
    }

    private String remark(MazeFacts shown) {
        return carving == null ? shown.summary() : "carving; click to skip";
    }

    private void show(MazeFacts shown) {
        facts = shown;
        canvas.show(shown.marks(), List.of(new Panel() {
            @Override
            public Optional<Caption> caption(Palette palette) {
                boolean isSound = carving != null || shown.maze().isSolvable();
                return draft().map(it -> new Caption(
                        it.name(), palette.accent(), remark(shown), isSound ? palette.muted() : palette.bad()));
            }

            @Override
            public void beneath(Pen pen) {
                if (showsShortest()) {
                    pen.band(shown.shortest());
                }
            }

            @Override
            public void above(Pen pen) {
                marker.accept(pen);
            }
        }));
    }
}
