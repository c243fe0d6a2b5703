package org.clew.engine.binding;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.store.Digest;
import org.clew.engine.store.Disk;
import tools.jackson.databind.JsonNode;

/** Loads the files that a document names, each once however many configurations name it. */
final class Inputs {
    private final Binder binder;
    private final Locations locations;
    private final Consumer<String> notes;
    private final Map<List<Object>, Input> loaded = new HashMap<>();

    Inputs(Binder binder, Locations locations, Consumer<String> notes) {
        this.binder = binder;
        this.locations = locations;
        this.notes = notes;
    }

    Input mazes(String typed) {
        return loaded.computeIfAbsent(List.of(typed), _ -> {
            List<MazeFiles.MazeFile> files = new MazeFiles(binder, notes).read(locations.find(typed));
            return new Input(
                    typed,
                    files.stream()
                            .map(file -> new Input.Item(file.file(), file.content(), file.maze()))
                            .toList(),
                    new Digest()
                            .add(files.stream().map(MazeFiles.MazeFile::maze).toList())
                            .finish());
        });
    }

    /** The genomes of a controller file, of a folder of them, or of all champions below a folder. */
    Input controllers(String typed, JsonNode architecture) {
        return loaded.computeIfAbsent(List.of(typed, architecture), _ -> {
            Digest meaning = new Digest();
            List<Input.Item> items = new ArrayList<>();
            for (Path file : controllerFiles(locations.find(typed))) {
                ControllerFile controller = ControllerFile.read(file);
                JsonNode own = binder.architecture(controller.document()).json();
                if (!own.equals(architecture)) {
                    throw new BadInputException(file + " is a controller for " + own + ", not " + architecture
                            + ": use the same architecture");
                }
                meaning.add(controller.genome().tree().toString());
                items.add(new Input.Item(file, controller.content(), controller.genome()));
            }
            return new Input(typed, items, meaning.finish());
        });
    }

    private static List<Path> controllerFiles(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> champions = Disk.reading(path, () -> {
            try (Stream<Path> files = Files.walk(path)) {
                return files.filter(file -> file.endsWith("champion.json"))
                        .sorted()
                        .toList();
            }
        });
        List<Path> files = champions.isEmpty()
                ? Disk.list(path).stream()
                        .filter(file -> file.toString().endsWith(".json"))
                        .toList()
                : champions;
        if (files.isEmpty()) {
            throw new BadInputException(path + ": there is no controller file in this folder. Check the path.");
        }
        return files;
    }
}
