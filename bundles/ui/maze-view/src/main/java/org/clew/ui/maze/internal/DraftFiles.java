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
import org.clew.engine.store.SafeName;
import org.clew.ui.view.Site;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;

/** Asks for files, and reads and writes mazes in every installed format. */
final class DraftFiles {
    private static final String FOLDER = "folder";

    private final Control owner;
    private final Site site;
    private final InstalledPlugins plugins;

    DraftFiles(Control owner, Site site, InstalledPlugins plugins) {
        this.owner = owner;
        this.site = site;
        this.plugins = plugins;
    }

    void open(Consumer<Draft> then) {
        ask(dialog("Open Maze", SWT.OPEN))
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
                .map(id -> "." + requireNonNull(formats.get(id)).extension())
                .toList();
        int usual = Math.max(
                0, draft.destination().map(known -> ids.indexOf(known.format())).orElse(0));
        FileDialog dialog = dialog("Save Maze", SWT.SAVE);
        dialog.setFilterExtensions(extensions.stream().map("*"::concat).toArray(String[]::new));
        dialog.setFilterNames(IntStream.range(0, ids.size())
                .mapToObj(i -> ids.get(i) + " (*" + extensions.get(i) + ")")
                .toArray(String[]::new));
        dialog.setFilterIndex(usual);
        dialog.setFileName(draft.destination().isPresent() ? draft.name() : stem(draft) + extensions.get(usual));
        ask(dialog).ifPresent(file -> {
            int chosen = Math.max(0, dialog.getFilterIndex());
            int format = IntStream.concat(IntStream.of(chosen), IntStream.range(0, ids.size()))
                    .filter(i -> hasExtension(file, extensions.get(i)))
                    .findFirst()
                    .orElse(chosen);
            write(draft, new Draft.Destination(file, ids.get(format)), then);
        });
    }

    void exportPicture(Draft draft, boolean shortest) {
        FileDialog dialog = dialog("Export Picture", SWT.SAVE);
        dialog.setFilterExtensions(new String[] {"*.svg;*.png"});
        dialog.setFilterNames(new String[] {"SVG or PNG"});
        dialog.setFileName(stem(draft) + ".svg");
        Draft.State state = draft.state();
        ask(dialog)
                .ifPresent(file -> site.background(
                        "Exporting " + file.getFileName(),
                        () -> {
                            MazePicture picture = new MazePicture(state.maze());
                            picture =
                                    shortest && state.base() instanceof CellMaze ? picture.withShortestPath() : picture;
                            int pixels = picture.usualCellPixels();
                            Disk.write(file, hasExtension(file, ".png") ? picture.png(pixels) : picture.svg(pixels));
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

    private FileDialog dialog(String title, int style) {
        FileDialog dialog = new FileDialog(owner.getShell(), style);
        dialog.setText(title);
        dialog.setOverwrite(true);
        dialog.setFilterPath(
                site.recall(FOLDER).orElse(Path.of("").toAbsolutePath().toString()));
        return dialog;
    }

    private Optional<Path> ask(FileDialog dialog) {
        Optional<Path> file = Optional.ofNullable(dialog.open()).map(Path::of);
        file.ifPresent(_ -> site.remember(FOLDER, dialog.getFilterPath()));
        return file;
    }

    private static String stem(Draft draft) {
        return SafeName.of(draft.name().replaceFirst("\\.\\w+$", ""));
    }

    private static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
