package org.clew.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** The folder of one configuration. */
public record StoredConfiguration(Path path, Manifest manifest) {
    static final String MANIFEST = "configuration.json";

    public static Optional<StoredConfiguration> at(Path folder) {
        return Json.read(folder.resolve(MANIFEST), Manifest.class)
                .map(manifest -> new StoredConfiguration(folder, manifest));
    }

    /** An experiment file with this configuration alone and every default written out. Run with the results folder as its output, it resumes or extends these runs. */
    public Path experimentFile() {
        return path.resolve("experiment.yaml");
    }

    public Path manifestFile() {
        return path.resolve(MANIFEST);
    }

    /**
     * The training settings. Unlike in the manifest, any file is named by its copy, and so by what it holds rather than
     * by the path that was typed.
     */
    public JsonNode training() {
        String text = new String(Disk.read(experimentFile()), UTF_8);
        String copies = ResultsWriter.inputsFromConfiguration("");
        try {
            JsonNode kept = text.contains(copies)
                    ? Json.MAPPER.valueToTree(new Yaml().load(text)).path("training")
                    : MissingNode.getInstance();
            return kept.toString().contains(copies) ? kept : manifest.settings().path("training");
        } catch (YAMLException | JacksonException e) {
            throw new DamagedFileException(experimentFile(), e);
        }
    }

    /** All the runs that were asked for, begun or not. */
    public List<StoredRun> runs() {
        return IntStream.rangeClosed(1, manifest.repetitions())
                .mapToObj(this::run)
                .toList();
    }

    /** A run by its repetition, counted from 1. */
    public StoredRun run(int repetition) {
        return new StoredRun(this, repetition);
    }

    public Optional<BaselineResult> reference(String test) {
        return Json.read(referenceFile(test), BaselineResult.class);
    }

    public void write(String test, BaselineResult reference) {
        Json.write(referenceFile(test), reference);
    }

    /** The result of one of {@link Manifest#otherBaselines}. */
    public Optional<BaselineResult> otherBaseline(String test, String name) {
        return Json.read(otherBaselineFile(test, name), BaselineResult.class);
    }

    public Path otherBaselineFile(String test, String name) {
        return path.resolve("baseline-" + SafeName.of(test) + "~" + SafeName.of(name) + ".json");
    }

    private Path referenceFile(String test) {
        return path.resolve("baseline-" + SafeName.of(test) + ".json");
    }
}
