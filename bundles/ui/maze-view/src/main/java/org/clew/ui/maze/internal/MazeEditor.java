package org.clew.ui.maze.internal;

import java.util.Optional;
import java.util.function.Predicate;
import org.clew.api.maze.CellMaze;
import org.clew.engine.replay.InstalledPlugins;
import org.clew.engine.replay.NamedMaze;
import org.clew.ui.mazecanvas.MazeCanvas;
import org.clew.ui.view.Command;
import org.clew.ui.view.Icon;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.Popup;
import org.clew.ui.widgets.Remark;
import org.eclipse.swt.widgets.Composite;

/** Puts the Maze view together, and carries out its commands. */
final class MazeEditor {
    private static final int PLUGIN_POLL_MILLISECONDS = 1000;

    private final Site site;
    private final InstalledPlugins plugins;
    private final GeneratorBar bar;
    private final DraftCanvas view;
    private final DraftFiles files;
    private final Remark help;

    MazeEditor(Composite parent, Site site, InstalledPlugins plugins) {
        this.site = site;
        this.plugins = plugins;
        bar = new GeneratorBar(parent, site, plugins, this::generate);
        view = new DraftCanvas(parent, site);
        files = new DraftFiles(parent, site, plugins);
        help = new Remark(parent, site.palette());
    }

    void start() {
        new MouseTool(view).install();
        KeyTool keys = new KeyTool(view);
        keys.install();
        MazeCanvas canvas = view.canvas();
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
        site.handle(Command.SAVE, () -> view.draft().ifPresent(draft -> files.save(draft, view::refresh)));
        site.handle(Command.SAVE_AS, () -> view.draft().ifPresent(draft -> files.saveAs(draft, view::refresh)));
        site.handle(Command.UNDO, () -> travel(Draft::undo, "There is nothing to undo."));
        site.handle(Command.REDO, () -> travel(Draft::redo, "There is nothing to redo."));
        site.every(PLUGIN_POLL_MILLISECONDS, bar::listGenerators);
        site.follow(NamedMaze.class, maze -> {
            if (site.mayDiscard()) {
                put(new Draft(maze.name(), maze.maze(), Optional.empty()), Optional.empty());
            }
        });
        GeneratorBar.Request first = bar.next();
        site.background("Generating a maze", () -> first.carve(plugins), carved -> {
            if (view.draft().isEmpty()) {
                put(new Draft(first.name(), carved.maze(), Optional.empty()), Optional.empty());
            }
        });
    }

    private void addViewingTo(Popup menu) {
        menu.check("Shortest Path\tP", view.showsShortest(), view::showShortest);
        view.canvas().addZoomTo(menu);
    }

    private void put(Draft draft, Optional<Carved> animated) {
        view.put(draft, animated);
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
                    () -> request.carve(plugins),
                    carved -> put(
                            new Draft(request.name(), carved.maze(), Optional.empty()),
                            Optional.of(carved).filter(_ -> bar.animates())));
        }
    }

    private void open() {
        if (site.mayDiscard()) {
            files.open(draft -> put(draft, Optional.empty()));
        }
    }

    private void export() {
        view.draft().ifPresent(draft -> files.exportPicture(draft, view.showsShortest()));
    }

    private void replay() {
        view.draft()
                .ifPresent(draft -> site.background("Sending the maze", draft.state()::maze, maze -> {
                    site.select(new NamedMaze(draft.name(), maze));
                    site.show("replay");
                }));
    }

    private void travel(Predicate<Draft> step, String otherwise) {
        if (view.draft().filter(step).isPresent()) {
            view.refresh();
        } else {
            site.status(otherwise);
        }
    }
}
