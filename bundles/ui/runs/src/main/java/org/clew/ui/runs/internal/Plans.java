package org.clew.ui.runs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import org.clew.engine.document.Trees;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.runner.Admission;
import org.clew.engine.runner.StoredExperiments;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.Results;
import org.clew.engine.store.StoredConfiguration;
import tools.jackson.databind.node.ObjectNode;

/** Turns what the user asks for into jobs. Every method reads and writes files. */
final class Plans {
    private Plans() {}

    /**
     * Runs an experiment in the folder that the command line would take. If that holds other results, or is promised to
     * another job, it takes the first of NAME-2, NAME-3 and so on that will do.
     */
    static Job start(ExperimentFile file, Experiment experiment, Path root, Set<Path> promised) {
        Path plain = experiment.folderIn(root);
        for (int number = 1; ; number++) {
            String suffix = number == 1 ? "" : "-" + number;
            Path folder = plain.resolveSibling(plain.getFileName() + suffix);
            if (!promised.contains(folder)
                    && Results.at(folder)
                            .map(results -> Admission.continues(experiment, results))
                            .orElse(true)) {
                String extension = file.source().toLowerCase(Locale.ROOT).endsWith(".json") ? ".json" : ".yaml";
                return Job.write(
                        experiment.name() + suffix,
                        folder,
                        file.content(),
                        extension,
                        file.folder().toAbsolutePath());
            }
        }
    }

    /** Goes on with stored configurations, with their budgets multiplied and more repetitions. 1 and 0 just resume. */
    static List<Job> extend(Results results, int factor, int repetitions) {
        return rerun(results, results.index().experiment(), results.path(), (manifest, settings) -> {
            settings.put("repetitions", manifest.repetitions() + repetitions);
            settings.withObjectProperty("budget")
                    .put(
                            manifest.budget().unit(),
                            Math.multiplyExact(manifest.budget().limit(), factor));
        });
    }

    /** Runs stored configurations afresh in a folder beside theirs, under the next seed that has none yet. */
    static List<Job> repeat(Results results) {
        long seed = results.configurations().stream()
                        .mapToLong(stored ->
                                stored.manifest().settings().path("seed").asLong())
                        .max()
                        .orElse(0)
                + 1;
        String stem = withoutSeed(String.valueOf(results.path().getFileName()));
        while (Files.exists(results.path().resolveSibling(stem + "-seed-" + seed))) {
            seed++;
        }
        long fresh = seed;
        Path folder = results.path().resolveSibling(stem + "-seed-" + fresh);
        return rerun(
                results,
                withoutSeed(results.index().experiment()) + "-seed-" + fresh,
                folder,
                (_, settings) -> settings.put("seed", fresh));
    }

    private static String withoutSeed(String name) {
        return name.replaceFirst("-seed--?\\d+$", "");
    }

    private static List<Job> rerun(Results results, String name, Path folder, BiConsumer<Manifest, ObjectNode> change) {
        // The files name the copies of their inputs from a configuration's folder.
        Path directory = results.configurations().stream()
                .map(StoredConfiguration::path)
                .findFirst()
                .orElse(results.path());
        return StoredExperiments.join(results.configurations(), change).stream()
                .map(joined -> Job.write(name, folder, Trees.toYaml(joined).getBytes(UTF_8), ".yaml", directory))
                .toList();
    }
}
