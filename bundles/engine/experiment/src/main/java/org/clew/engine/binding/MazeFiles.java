package org.clew.engine.binding;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.clew.api.BadInputException;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeFormat;
import org.clew.api.maze.MazeSource;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Place;
import org.clew.engine.store.Disk;

/** Reads mazes from files and folders, telling each file's format from its content. */
public final class MazeFiles {
    /** A README may well show a maze. */
    private static final Pattern README = Pattern.compile("(?i)read_?me\\b.*");

    private static final int BEGINNING = 1 << 20;

    private final SequencedMap<String, MazeFormat> formats = new LinkedHashMap<>();
    private final Consumer<String> notes;

    /** A maze, the file that it came from, and the id of that file's format. */
    public record MazeFile(Path file, byte[] content, Maze maze, String format) {}

    /** Reads with every installed format. The notes hear of each file in a folder that is skipped. */
    public MazeFiles(Binder binder, Consumer<String> notes) {
        this.notes = notes;
        // Block text takes almost any drawing, so a user's format is asked first. Next is the commonest, to save time.
        binder.catalog().ofKind("maze-format").stream()
                .sorted(Comparator.<PluginInfo, Boolean>comparing(
                                format -> format.origin().builtIn())
                        .thenComparing(format -> !format.about().isDefault()))
                .forEach(format -> formats.put(
                        format.id(), binder.plugin(MazeFormat.class, format.id(), new Place(format.toString(), 0))));
    }

    /** The installed formats by id. */
    public SequencedMap<String, MazeFormat> formats() {
        return Collections.unmodifiableSequencedMap(formats);
    }

    /**
     * A maze as the content of a file that can be read again.
     *
     * @throws BadInputException if the format cannot hold it
     */
    public static byte[] encode(MazeFormat format, Maze maze) {
        byte[] content = format.write(maze);
        if (content.length > Documents.MAX_BYTES) {
            throw new BadInputException("in this format the file would be too large to read again: use block-png");
        }
        return content;
    }

    /** The maze in a file, or those in a folder by the names of their files. */
    public List<MazeFile> read(Path path) {
        List<MazeFile> mazes = new ArrayList<>();
        read(path, mazes::add);
        return mazes;
    }

    /** Hands on each maze as soon as it is read. */
    public void read(Path path, Consumer<MazeFile> taker) {
        if (Files.isDirectory(path)) {
            readFolder(path, taker);
        } else {
            taker.accept(readIfMaze(path)
                    .orElseThrow(() -> new BadInputException(
                            path + ": this is not a maze in any known format (" + String.join(", ", formats.keySet())
                                    + "). Check that it is the right file, and that text is saved as UTF-8.")));
        }
    }

    private void readFolder(Path folder, Consumer<MazeFile> taker) {
        boolean found = false;
        long cells = 0;
        for (Path file : Disk.list(folder)) {
            Optional<MazeFile> maze = mayBeMaze(file) ? readIfMaze(file) : Optional.empty();
            cells += maze.map(MazeFile::maze).orElse(null) instanceof CellMaze read
                    ? read.size().cells()
                    : 0;
            if (cells > MazeSource.MAX_CELLS) {
                throw new BadInputException(folder + ": its mazes exceed the limit of " + MazeSource.MAX_CELLS
                        + " cells in one set. Use fewer or smaller mazes.");
            }
            maze.ifPresentOrElse(
                    taker,
                    () -> notes.accept(
                            "Skipped " + file + (Files.isDirectory(file) ? ": a folder." : ": not a maze.")));
            found |= maze.isPresent();
        }
        if (!found) {
            throw new BadInputException(folder
                    + ": there is no maze in this folder. Name the folder that holds the maze files themselves.");
        }
    }

    /** A file beyond the size limit is an error only if it begins as a maze; a video beside the mazes is not. */
    private boolean mayBeMaze(Path file) {
        if (!Files.isRegularFile(file)
                || README.matcher(String.valueOf(file.getFileName())).matches()) {
            return false;
        }
        return Disk.reading(file, () -> {
            if (Files.size(file) <= Documents.MAX_BYTES) {
                return true;
            }
            try (InputStream in = Files.newInputStream(file)) {
                byte[] beginning = in.readNBytes(BEGINNING);
                return formats.values().stream().anyMatch(format -> format.recognises(beginning));
            }
        });
    }

    private Optional<MazeFile> readIfMaze(Path file) {
        byte[] content = Documents.content(file);
        try {
            for (Map.Entry<String, MazeFormat> format : formats.entrySet()) {
                Optional<Maze> maze = format.getValue().readIfRecognised(content);
                if (maze.isPresent()) {
                    return Optional.of(new MazeFile(file, content, maze.get(), format.getKey()));
                }
            }
            return Optional.empty();
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }
}
