package org.clew.engine.analysis;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.clew.engine.store.DamagedFileException;
import org.clew.engine.store.Disk;
import org.clew.engine.store.Results;
import org.clew.engine.store.SafeName;
import org.clew.engine.store.StorageException;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;

/** Finds the runs that some folders stand for. Folders are known by their real paths, so that none counts twice. */
final class Choice {

    private final Map<Path, Source> sources = new LinkedHashMap<>();

    /** What was chosen from one results folder. */
    private record Source(Path folder, Map<Path, Chosen> configurations, Set<String> problems) {}

    private record Chosen(StoredConfiguration configuration, SortedSet<Integer> repetitions) {}

    static Choice of(List<Path> folders) {
        Choice choice = new Choice();
        folders.stream()
                .filter(Files::isDirectory)
                .map(folder -> Disk.reading(folder, folder::toRealPath))
                .distinct()
                .forEach(choice::add);
        return choice;
    }

    static Path folderOf(StoredConfiguration configuration) {
        return configuration.path().resolve("..").normalize();
    }

    Comparison together() {
        return compare(List.copyOf(sources.values()));
    }

    List<Comparison> apart() {
        return sources.values().stream().map(source -> compare(List.of(source))).toList();
    }

    private void add(Path folder) {
        Optional<StoredConfiguration> configuration = StoredConfiguration.at(folder);
        if (configuration.isPresent()) {
            addAllRuns(configuration.get());
            return;
        }
        StoredRun.at(folder)
                .ifPresentOrElse(
                        run -> chosen(run.configuration()).repetitions().add(run.repetition()),
                        () -> Results.under(folder).forEach(this::addAll));
    }

    private void addAll(Results results) {
        Source source = source(Disk.reading(results.path(), results.path()::toRealPath));
        List<String> absent = new ArrayList<>();
        for (String name : results.index().configurations()) {
            try {
                StoredConfiguration.at(source.folder().resolve(SafeName.of(name)))
                        .ifPresentOrElse(this::addAllRuns, () -> absent.add(name));
            } catch (DamagedFileException | StorageException e) {
                source.problems().add("The configuration " + name + " is left out: " + e.getMessage());
            }
        }
        if (!absent.isEmpty()) {
            source.problems()
                    .add("Not run in " + results.index().experiment() + ": " + Words.some(absent, "configuration")
                            + ".");
        }
    }

    private void addAllRuns(StoredConfiguration configuration) {
        SortedSet<Integer> repetitions = chosen(configuration).repetitions();
        configuration.runs().forEach(run -> repetitions.add(run.repetition()));
    }

    private Chosen chosen(StoredConfiguration configuration) {
        return source(folderOf(configuration))
                .configurations()
                .computeIfAbsent(configuration.path(), _ -> new Chosen(configuration, new TreeSet<>()));
    }

    private Source source(Path folder) {
        return sources.computeIfAbsent(folder, _ -> new Source(folder, new LinkedHashMap<>(), new LinkedHashSet<>()));
    }

    private static Comparison compare(List<Source> sources) {
        List<Chosen> chosen = sources.stream()
                .flatMap(source -> source.configurations().values().stream())
                .toList();
        List<String> labels =
                Labels.of(chosen.stream().map(Chosen::configuration).toList());
        List<Group> groups = IntStream.range(0, chosen.size())
                .parallel()
                .mapToObj(index -> read(index, labels.get(index), chosen.get(index)))
                .toList();
        String title = groups.stream()
                .map(group -> group.manifest().experiment())
                .distinct()
                .collect(Collectors.joining(", "));
        String description = sources.size() == 1
                ? Results.at(sources.getFirst().folder())
                        .map(results -> results.index().description())
                        .orElse("")
                : "";
        List<String> problems =
                sources.stream().flatMap(source -> source.problems().stream()).toList();
        return new Comparison(title.isEmpty() ? "No results" : title, description, groups, problems);
    }

    private static Group read(int index, String label, Chosen chosen) {
        List<Run> runs = List.copyOf(chosen.repetitions()).parallelStream()
                .map(repetition -> Run.read(chosen.configuration().run(repetition)))
                .toList();
        return new Group(index, label, chosen.configuration(), Task.of(chosen.configuration()), runs);
    }
}
