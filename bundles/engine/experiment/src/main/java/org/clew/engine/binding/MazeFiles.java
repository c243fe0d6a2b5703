package org.clew.engine.binding;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import org.clew.api.BadInputException;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeFormat;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.document.Documents;
import org.clew.engine.document.Place;
import org.clew.engine.store.Disk;

/** Reads mazes from files and folders, telling each file's format from its content. */
public final class MazeFiles {
    private final SequencedMap<String, MazeFormat> formats = new LinkedHashMap<>();
    private final Consumer<String> notes;

    /** A maze and where it came from. */
    public record MazeFile(Path file, byte[] content, Maze maze) {}

    /** Reads with every installed format. The notes hear of each file in a folder that is skipped. */
    public MazeFiles(Binder binder, Consumer<String> notes) {
        this.notes = notes;
        for (PluginInfo format : binder.catalog().ofKind("maze-format")) {
            formats.put(format.id(), binder.plugin(MazeFormat.class, format.id(), new Place(format.toString(), 0)));
        }
    }

    /** The maze in a file, or those in a folder by the names of their files. */
    public List<MazeFile> read(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(readIfMaze(path)
                    .orElseThrow(() -> new BadInputException(path + ": this is not a maze in any known format ("
                            + String.join(", ", formats.keySet()) + "). Check that it is the right file.")));
        }
        List<MazeFile> mazes = new ArrayList<>();
        for (Path file : Disk.list(path)) {
            Optional<MazeFile> maze = Files.isRegularFile(file) ? readIfMaze(file) : Optional.empty();
            maze.ifPresentOrElse(mazes::add, () -> notes.accept("Skipped " + file + ": not a maze."));
        }
        if (mazes.isEmpty()) {
            throw new BadInputException(
                    path + ": there is no maze in this folder. Name the folder that holds the maze files themselves.");
        }
        return mazes;
    }

    private Optional<MazeFile> readIfMaze(Path file) {
        byte[] content = Documents.content(file);
        try {
            return formats.values().stream()
                    .filter(format -> format.recognises(content))
                    .findFirst()
                    .map(format -> new MazeFile(file, content, format.read(content)));
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }
}
