package org.clew.ui.maze.internal;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.MazeFormat;
import org.clew.engine.binding.MazeFiles;
import org.clew.engine.pictures.MazePicture;
import org.clew.engine.replay.InstalledPlugins;
import org.clew.engine.store.Disk;
import org.clew.ui.view.Site;
import org.clew.ui.widgets.FileChoice;
import org.eclipse.swt.widgets.Control;

/** Asks for files, and reads and writes mazes in every installed format. */
final class DraftFiles {

    private final Control owner;
    private final Site site;
    private final InstalledPlugins plugins;

    DraftFiles(Control owner, Site site, InstalledPlugins plugins) {
        this.owner = owner;
        this.site = site;
        this.plugins = plugins;
    }

    void open(Consumer<Draft> then) {
        new FileChoice(owner, "Open Maze")
                .open()
                .ifPresent(file -> site.background(
                        "Opening the maze", () -> plugins.mazeFiles().read(file).getFirst(), read -> {
                            Draft.Destination origin = new Draft.Destination(read.file(), read.format());
                            then.accept(new Draft(origin.name(), read.maze(), Optional.of(origin)));
                        }));
    }

    void save(Draft draft, Runnable then) {
        draft.destination().ifPresentOrElse(destination -> write(draft, destination, then), () -> saveAs(draft, then));
    }

    /** The format is the one chosen in the dialog, unless the name's extension belongs to another. */
    void saveAs(Draft draft, Runnable then) {
        SequencedMap<String, MazeFormat> formats = plugins.mazeFiles().formats();
        List<String> ids = plugins.ids(MazeFormat.class);
        List<String> extensions = ids.stream()
                .map(id -> requireNonNull(formats.get(id)).extension())
                .toList();
        int usual = Math.max(
                0, draft.destination().map(known -> ids.indexOf(known.format())).orElse(0));
        FileChoice choice = new FileChoice(owner, "Save Maze").preferType(usual);
        IntStream.range(0, ids.size()).forEach(i -> choice.type(ids.get(i), extensions.get(i)));
        draft.destination().ifPresent(known -> choice.in(known.file().resolveSibling("")));
        String name = draft.destination().isPresent() ? draft.name() : nameFor(draft, extensions.get(usual));
        choice.save(name).ifPresent(file -> {
            int chosen = choice.chosenType();
            int format = IntStream.concat(IntStream.of(chosen), IntStream.range(0, ids.size()))
                    .filter(i -> hasExtension(file, extensions.get(i)))
                    .findFirst()
                    .orElse(chosen);
            write(draft, new Draft.Destination(file, ids.get(format)), then);
        });
    }

    void exportPicture(Draft draft, boolean shortest) {
        Draft.State state = draft.state();
        new FileChoice(owner, "Export Picture")
                .type("SVG drawing", "svg")
                .type("PNG picture", "png")
                .save(nameFor(draft, "svg"))
                .ifPresent(file -> site.background(
                        "Exporting " + file.getFileName(),
                        () -> {
                            MazePicture picture = new MazePicture(state.maze());
                            picture =
                                    shortest && state.base() instanceof CellMaze ? picture.withShortestPath() : picture;
                            int pixels = picture.usualCellPixels();
                            Disk.write(file, hasExtension(file, "png") ? picture.png(pixels) : picture.svg(pixels));
                            return file;
                        },
                        _ -> site.status("Exported " + file + ".")));
    }

    private void write(Draft draft, Draft.Destination destination, Runnable then) {
        Draft.State state = draft.state();
        site.background(
                "Saving " + destination.name(),
                () -> {
                    Disk.write(
                            destination.file(),
                            MazeFiles.encode(plugins.plugin(MazeFormat.class, destination.format()), state.maze()));
                    return destination;
                },
                _ -> {
                    draft.savedAs(destination, state);
                    site.status("Saved " + destination.file() + " as " + destination.format() + ".");
                    then.run();
                });
    }

    private static String nameFor(Draft draft, String extension) {
        return FileChoice.nameFor(draft.name().replaceFirst("\\.\\w+$", ""), extension);
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
    }
}
