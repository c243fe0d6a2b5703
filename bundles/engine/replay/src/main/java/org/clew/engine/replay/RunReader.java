package org.clew.engine.replay;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.clew.api.BadInputException;
import org.clew.api.maze.Maze;
import org.clew.engine.binding.Assembly;
import org.clew.engine.binding.Input;
import org.clew.engine.binding.Setting;
import org.clew.engine.experiment.Configuration;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.engine.experiment.Recipe;
import org.clew.engine.experiment.TestSet;
import org.clew.engine.store.Attempts;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;
import org.jspecify.annotations.Nullable;

/** Reads runs back. It keeps the last configuration, since drawing its mazes anew may take seconds. Not thread-safe. */
public final class RunReader {
    private final InstalledPlugins plugins;
    private @Nullable Drawn last;

    private record Drawn(StoredConfiguration stored, Configuration configuration) {}

    public RunReader(InstalledPlugins plugins) {
        this.plugins = plugins;
    }

    /** The files that change when there is more to read. The summary comes after the tests' outcomes. */
    public static List<Path> files(Path folder) {
        return StoredRun.at(folder)
                .map(run -> List.of(run.championFile(), run.summaryFile()))
                .orElse(List.of());
    }

    /** The run's champion alone. */
    public OpenedRun champion(Path folder) {
        if (StoredRun.at(folder).isEmpty()) {
            return new OpenedRun(folder, Optional.empty(), List.of(), "No run has begun here yet.");
        }
        String note;
        try {
            StoredRun run = find(folder);
            if (Files.exists(run.championFile())) {

                return new OpenedRun(
                        folder, Optional.of(Champion.read(name(run), run.championFile(), plugins)), List.of(), "");
            }
            note = "This run has no champion yet. One appears a few seconds after the run starts.";
        } catch (BadInputException e) {
            note = "The champion cannot be loaded. If a plugin is missing, install it. " + e.getMessage();
        }
        return new OpenedRun(folder, Optional.empty(), List.of(), note);
    }

    /** The champion, each test set followed by the mazes of it that were failed, and then the training mazes. */
    public OpenedRun read(Path folder) {
        OpenedRun opened = champion(folder);
        try {
            StoredRun run = find(folder);
            List<Course> courses = new ArrayList<>();
            Configuration configuration = configuration(run);
            Setting.Named tests = (Setting.Named) configuration.settings().get("tests");
            configuration
                    .tests()
                    .forEach(test -> courses.addAll(
                            courses(run, test, requireNonNull(tests.byName().get(test.name())))));
            courses.add(training(run));
            return new OpenedRun(folder, opened.champion(), courses, opened.note());
        } catch (BadInputException e) {
            String note = "The run's own mazes cannot be shown. " + e.getMessage();
            return new OpenedRun(
                    folder, opened.champion(), List.of(), opened.note().isEmpty() ? note : opened.note());
        }
    }

    /**
     * The mazes that a run was trained on, or began with if they changed.
     *
     * @throws BadInputException if a plugin that the run used is missing, or now makes other mazes
     */
    public Course training(StoredRun run) {
        Recipe recipe = configuration(run).assemble(new Assembly());
        return Course.of(
                "training",
                recipe.training().changes() ? "Training, first generation" : "Training",
                recipe.training().first(recipe.sharedMazeRandom(), recipe.ownMazeRandom(run.repetition())),
                mazeFiles(configuration(run).settings().get("training")),
                OptionalInt.of(recipe.world().maxSteps()));
    }

    /** An experiment with one configuration has no name for it but its own. */
    public static String name(StoredRun run) {
        Manifest manifest = run.configuration().manifest();
        boolean isOnly = manifest.sweep().isEmpty() && manifest.variant().isEmpty();
        return (isOnly ? manifest.experiment() : manifest.name()) + " #" + run.repetition();
    }

    public static StoredRun find(Path folder) {
        return StoredRun.at(folder).orElseThrow(() -> new BadInputException(folder + " holds no run any more."));
    }

    private Configuration configuration(StoredRun run) {
        StoredConfiguration stored = run.configuration();
        if (last == null || !last.stored.equals(stored)) {
            Configuration read = new ExperimentReader(plugins.catalog().get(), plugins.shipped(), _ -> {})
                    .read(ExperimentFile.at(stored.experimentFile()), List.of())
                    .configurations()
                    .getFirst();
            if (!read.manifest().tests().equals(stored.manifest().tests())) {
                throw new BadInputException("The installed plugins make other test mazes than those that the run met.");
            }
            last = new Drawn(stored, read);
        }
        return last.configuration;
    }

    private static List<Path> mazeFiles(Setting setting) {
        return setting.inputs().stream()
                .flatMap(input -> input.items().stream())
                .filter(item -> item.value() instanceof Maze)
                .map(Input.Item::file)
                .toList();
    }

    private static List<Course> courses(StoredRun run, TestSet test, Setting setting) {
        String name = test.name();
        Course all = Course.of(
                Course.testKey(name),
                "Test " + name,
                test.mazes(),
                mazeFiles(setting),
                OptionalInt.of(test.maxSteps()));
        List<Integer> failed = run.attempts(name)
                .map(Attempts::solved)
                .filter(solved -> solved.length == all.size())
                .map(solved ->
                        all.picked().stream().filter(maze -> !solved[maze]).toList())
                .orElse(List.of());
        return failed.isEmpty()
                ? List.of(all)
                : List.of(
                        all,
                        new Course(
                                Course.failedKey(name),
                                "Failed in " + name,
                                all.mazes(),
                                all.files(),
                                failed,
                                all.maxSteps()));
    }
}
