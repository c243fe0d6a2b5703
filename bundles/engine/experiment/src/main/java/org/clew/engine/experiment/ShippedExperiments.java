package org.clew.engine.experiment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.clew.engine.binding.Locations;
import org.clew.engine.catalog.Names;
import org.clew.engine.store.Disk;

/** The experiments that come with Clew, named by their paths below one folder, such as {@code thesis/niching}. */
public record ShippedExperiments(Path folder) {

    /** Those of the installation in this folder. */
    public static ShippedExperiments in(Path home) {
        return new ShippedExperiments(home.resolve("experiments"));
    }

    /** All of them, those outside any group first. */
    public List<ExperimentFile> all() {
        return files(".yaml").stream().map(this::read).toList();
    }

    /** The controller files among them, each named by its group and its own name, such as {@code best/grid}. */
    public SequencedMap<String, Path> controllers() {
        SequencedMap<String, Path> named = new LinkedHashMap<>();
        for (Path file : files(".json")) {
            String brief = name(file).replaceFirst("/.*/", "/");
            named.put(named.containsKey(brief) ? name(file) : brief, file);
        }
        return named;
    }

    /**
     * The file at a path, or else the shipped experiment or group of them with this name.
     *
     * @throws BadInputException if there is neither
     */
    public List<ExperimentFile> find(String typed) {
        Path path = Locations.here(folder).find(typed);
        if (Files.isRegularFile(path)) {
            return List.of(path.startsWith(folder) ? read(path) : ExperimentFile.at(path));
        }
        List<ExperimentFile> all = all();
        List<ExperimentFile> named = all.stream()
                .filter(file -> Names.same(typed, file.name()) || Names.same(typed, group(file)))
                .toList();
        if (named.isEmpty()
                && (Files.exists(path)
                        || !ExperimentFile.withoutExtension(typed).equals(typed))) {
            return List.of(ExperimentFile.at(path));
        }
        if (named.isEmpty()) {
            throw Names.unknown(
                    "file or shipped experiment",
                    typed,
                    all.stream()
                            .flatMap(file -> Stream.of(group(file), file.name()))
                            .distinct()
                            .toList());
        }
        return named;
    }

    private static String group(ExperimentFile file) {
        return file.name().split("/", -1)[0];
    }

    private List<Path> files(String ending) {
        return Disk.reading(folder, () -> {
            try (Stream<Path> files = Files.walk(folder)) {
                return files.filter(file -> file.toString().endsWith(ending))
                        .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(Comparator.naturalOrder()))
                        .toList();
            }
        });
    }

    private String name(Path file) {
        return ExperimentFile.withoutExtension(
                folder.relativize(file).toString().replace('\\', '/'));
    }

    private ExperimentFile read(Path file) {
        return new ExperimentFile(name(file), name(file), Disk.read(file), file.resolveSibling(""));
    }
}
