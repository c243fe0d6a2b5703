package org.clew.ui.maze.internal;

import java.util.Optional;
import java.util.function.Predicate;
import org.clew.api.maze.CellMaze;
import org.clew.engine.replay.NamedMaze;
import org.clew.engine.replay.Toolbox;
import org.clew.ui.mazecanvas.MazeCanvas;
import org.clew.ui.view.Command;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Popup;
import org.clew.ui.widgets.Remark;
import org.eclipse.swt.widgets.Composite;

/** Puts the Maze view together, and carries out its commands. */
final class Desk {
    private static final int PLUGIN_POLL_MILLISECONDS = 1000;

    private final Site site;
    private final Toolbox toolbox;
    private final GeneratorBar bar;
    private final Easel easel;
    private final Filing filing;
    private final Remark help;

    Desk(Composite parent, Site site, Toolbox toolbox) {
        this.site = site;
        this.toolbox = toolbox;
        bar = new GeneratorBar(parent, site, toolbox, this::generate);
        easel = new Easel(parent, site);
        filing = new Filing(parent, site, toolbox);
        help = new Remark(parent, site.palette());
    }

    void start() {
        new MouseTool(easel).install();
        KeyTool keys = new KeyTool(easel);
        keys.install();
        MazeCanvas canvas = easel.canvas();
        site.action("Open a maze file", Icon.OPEN, this::open);
        site.action("Use this maze in Replay", Icon.REPLAY, this::replay);
        site.action("Export a picture", Icon.EXPORT, this::export);
        Popup.button(site, canvas.control(), "Choose what is drawn", Icon.EYE, this::addViewingTo);
        site.action("Zoom in (+)", Icon.ZOOM_IN, () -> canvas.zoom(1));
        site.action("Zoom out (-)", Icon.ZOOM_OUT, () -> canvas.zoom(-1));
        site.action("Fit the maze (0)", Icon.ZOOM_FIT, canvas::fit);
        Popup.on(canvas.control(), menu -> {
            keys.addTo(menu);
            addViewingTo(menu);
            menu.separator();
            menu.item("Open a Maze File…", this::open);
            menu.item("Use in Replay", this::replay);
            menu.item("Export a Picture…", this::export);
        });
        site.handle(Command.SAVE, () -> easel.draft().ifPresent(draft -> filing.save(draft, easel::refresh)));
        site.handle(Command.SAVE_AS, () -> easel.draft().ifPresent(draft -> filing.saveAs(draft, easel::refresh)));
        site.handle(Command.UNDO, () -> travel(Draft::undo, "There is nothing to undo."));
        site.handle(Command.REDO, () -> travel(Draft::redo, "There is nothing to redo."));
        site.every(PLUGIN_POLL_MILLISECONDS, bar::listGenerators);
        site.follow(NamedMaze.class, maze -> {
            if (site.mayDiscard()) {
                put(new Draft(maze.name(), maze.maze(), Optional.empty()), Optional.empty());
            }
        });
        GeneratorBar.Request first = bar.next();
        site.background("Generating a maze", () -> first.carve(toolbox), carved -> {
            if (easel.draft().isEmpty()) {
                put(new Draft(first.name(), carved.maze(), Optional.empty()), Optional.empty());
            }
        });
    }

    private void addViewingTo(Popup menu) {
        menu.check("Shortest Path\tP", easel.showsShortest(), easel::showShortest);
        easel.canvas().addZoomTo(menu);
    }

    private void put(Draft draft, Optional<Carved> animated) {
        easel.put(draft, animated);
        help.set(
                draft.state().base() instanceof CellMaze
                        ? "Click or drag along walls to change them, and drag the start or a goal. By keyboard:"
                                + " arrows, Shift+arrows, S and G."
                        : "Drag to draw a wall, click one to remove it, and drag the start or the goal. The middle"
                                + " button pans.");
    }

    private void generate() {
        if (site.mayDiscard()) {
            GeneratorBar.Request request = bar.next();
            site.background(
                    "Generating a maze",
                    () -> request.carve(toolbox),
                    carved -> put(
                            new Draft(request.name(), carved.maze(), Optional.empty()),
                            Optional.of(carved).filter(_ -> bar.animates())));
        }
    }

    private void open() {
        if (site.mayDiscard()) {
            filing.open(draft -> put(draft, Optional.empty()));
        }
    }

    private void export() {
        easel.draft().ifPresent(draft -> filing.exportPicture(draft, easel.showsShortest()));
    }

    private void replay() {
        easel.draft()
                .ifPresent(draft -> site.background("Sending the maze", draft.state()::maze, maze -> {
                    site.select(new NamedMaze(draft.name(), maze));
                    site.show("replay");
                }));
    }

    private void travel(Predicate<Draft> step, String otherwise) {
        if (easel.draft().filter(step).isPresent()) {
            easel.refresh();
        } else {
            site.status(otherwise);
        }
    }
}
