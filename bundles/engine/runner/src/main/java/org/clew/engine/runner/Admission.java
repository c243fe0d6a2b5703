package org.clew.engine.runner;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.clew.api.BadInputException;
import org.clew.engine.binding.Input;
import org.clew.engine.binding.Setting;
import org.clew.engine.catalog.Names;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.experiment.Configuration;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.store.Format;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.Results;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;
import tools.jackson.databind.JsonNode;

/** Lets a configuration into a results folder only if it adds to what is there. */
public final class Admission {
    private static final String ELSEWHERE =
            " To keep both, choose another folder with --out; to replace them, delete that folder.";
    private static final int MAX_DIFFERENCES = 5;

    private Admission() {}

    /**
     * The manifest to store: the configuration's own, with the repetitions and test sets that the folder has beyond it.
     *
     * @throws BadInputException if running would overwrite the folder's results or mix with them
     */
    static Manifest admit(Configuration configuration, Path folder, Consumer<String> notes) {
        Manifest wanted = configuration.manifest();
        Manifest had = StoredConfiguration.at(folder)
                .filter(stored -> stored.runs().stream().anyMatch(Admission::hasResults))
                .map(StoredConfiguration::manifest)
                .orElse(null);
        if (had == null) {
            return wanted;
        }
        // First, since a changed plugin may also have other parameters.
        checkPlugins(configuration, had, folder, notes);
        if (!configuration.identity().matches(had)) {
            throw new BadInputException(
                    folder + " holds results of other settings (" + differences(had, configuration) + ")." + ELSEWHERE);
        }
        if (!wanted.budget().covers(had.budget())) {
            throw new BadInputException(folder + " holds results for a budget of " + had.budget()
                    + ", which can be raised but not changed to " + wanted.budget() + "." + ELSEWHERE);
        }
        boolean described = !wanted.sweep().isEmpty() || had.sweep().isEmpty();
        return new Manifest(
                Format.CURRENT,
                wanted.experiment(),
                wanted.name(),
                (described ? wanted : had).variant(),
                (described ? wanted : had).sweep(),
                wanted.identity(),
                Math.max(had.repetitions(), wanted.repetitions()),
                wanted.budget(),
                wanted.direction(),
                wanted.changingMazes(),
                wanted.baseline(),
                tests(had, wanted, folder),
                wanted.plugins(),
                wanted.settings());
    }

    /** Whether the experiment would be let in, and all that the folder holds is a beginning of it. */
    public static boolean continues(Experiment experiment, Results results) {
        return results.configurations().stream()
                .allMatch(stored -> experiment.configurations().stream()
                        .filter(wanted -> wanted.name().equals(stored.manifest().name()))
                        .anyMatch(wanted -> continues(wanted, stored)));
    }

    private static boolean continues(Configuration wanted, StoredConfiguration stored) {
        try {
            Manifest joined = admit(wanted, stored.path(), _ -> {});
            return joined.repetitions() == wanted.manifest().repetitions()
                    && joined.tests().equals(wanted.manifest().tests());
        } catch (BadInputException _) {
            return false;
        }
    }

    private static boolean hasResults(StoredRun run) {
        return Files.exists(run.checkpointFile()) || Files.exists(run.championFile());
    }

    private static List<Manifest.TestSet> tests(Manifest had, Manifest wanted, Path folder) {
        List<Manifest.TestSet> tests = new ArrayList<>(wanted.tests());
        for (Manifest.TestSet earlier : had.tests()) {
            if (tests.stream().noneMatch(test -> test.name().equals(earlier.name()))) {
                tests.add(earlier);
            } else if (!tests.contains(earlier)) {
                throw new BadInputException(folder + " holds results for a test set " + Names.quote(earlier.name())
                        + " with other mazes or another step limit. Give the changed set a new name, and the"
                        + " finished champions will be tested on it too.");
            }
        }
        return tests;
    }

    /** Clew's own plugins read the checkpoints of earlier releases; nothing is known of a user's. */
    private static void checkPlugins(Configuration configuration, Manifest had, Path folder, Consumer<String> notes) {
        configuration.settings().walk().forEach(setting -> {
            if (setting instanceof Setting.Use(PluginInfo plugin, Setting.Group _)) {
                String version = plugin.origin().version();
                String earlier = had.plugins().getOrDefault(plugin.kind() + "/" + plugin.id(), version);
                String change = "the " + plugin + " has changed from version " + earlier + " to " + version
                        + " since the results in " + folder + " were made";
                if (!earlier.equals(version) && !plugin.origin().builtIn()) {
                    throw new BadInputException(change + ", and a run never mixes two versions." + ELSEWHERE);
                }
                if (!earlier.equals(version)) {
                    notes.accept("Note: " + change + ".");
                }
            }
        });
    }

    private static String differences(Manifest had, Configuration wanted) {
        List<String> found = new ArrayList<>();
        compare("", had.settings(), wanted.identity().asOf(had, Input::typed), found);
        return found.isEmpty()
                ? "the files that they name have changed"
                : found.stream().limit(MAX_DIFFERENCES).collect(Collectors.joining("; "));
    }

    private static void compare(String path, JsonNode had, JsonNode wanted, List<String> found) {
        if (Manifest.OUTSIDE_IDENTITY.contains(path) || had.toString().equals(wanted.toString())) {
            return;
        }
        if (had.isObject() && wanted.isObject() && had.path("type").equals(wanted.path("type"))) {
            Stream.concat(had.propertyStream(), wanted.propertyStream())
                    .map(Map.Entry::getKey)
                    .distinct()
                    .forEach(key ->
                            compare(path.isEmpty() ? key : path + "." + key, had.path(key), wanted.path(key), found));
        } else {
            found.add(path + " was " + show(had) + ", now " + show(wanted));
        }
    }

    private static String show(JsonNode value) {
        JsonNode shown = value.has("type") ? value.path("type") : value;
        return shown.isMissingNode() ? "left out" : shown.isString() ? shown.asString() : shown.toString();
    }
}
