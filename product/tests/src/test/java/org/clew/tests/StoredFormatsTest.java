package org.clew.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.clew.api.BadInputException;
import org.clew.api.world.Evaluation;
import org.clew.engine.binding.ControllerFile;
import org.clew.engine.experiment.Change;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.engine.runner.Failure;
import org.clew.engine.runner.Runner;
import org.clew.engine.store.Attempts;
import org.clew.engine.store.Disk;
import org.clew.engine.store.Results;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;
import org.clew.harness.Engine;
import org.clew.harness.Folders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an earlier Clew stored opens whole. The samples are never regenerated: a change of format needs a migration. */
class StoredFormatsTest {
    private static final Path SAMPLE = Engine.CHECKOUT.resolve("product/tests/src/test/resources/stored/format-1");

    @TempDir
    Path folder;

    private final List<String> notes = new CopyOnWriteArrayList<>();

    @BeforeEach
    void copySample() {
        Folders.copy(SAMPLE, folder);
    }

    @Test
    void everyChampionRepeatsItsStoredTestResults() {
        assertThat(readEverything()).hasSize(7).allSatisfy(stored -> {
            var test = experiment(stored).configurations().getFirst().tests().getFirst();
            Evaluation again = ControllerFile.read(stored.run(1).championFile())
                    .bind(Engine.binder())
                    .attempt(test.mazes(), test.maxSteps());
            assertThat(Attempts.of(again.outcomes()))
                    .usingRecursiveComparison()
                    .isEqualTo(stored.run(1).attempts(test.name()).orElseThrow());
        });
    }

    @Test
    void everyCheckpointCanBeExtended() {
        for (StoredConfiguration stored : readEverything()) {
            String history = new String(Disk.read(stored.run(1).historyFile()), UTF_8);
            assertThat(extend(stored).complete()).isTrue();
            assertThat(stored.run(1).historyFile())
                    .content(UTF_8)
                    .startsWith(history)
                    .hasSizeGreaterThan(history.length());
        }
        assertThat(notes).noneMatch(note -> note.contains("damaged"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "results.json",
                "rt-neat/configuration.json",
                "rt-neat/baseline-unseen.json",
                "rt-neat/experiment.yaml",
                "rt-neat/1/archive.json",
                "rt-neat/1/champion.json",
                "rt-neat/1/history.csv",
                "rt-neat/1/milestones.json",
                "rt-neat/1/status.json",
                "rt-neat/1/summary.json",
                "rt-neat/1/test-unseen.json"
            })
    void aFileFromANewerClewIsRefusedByName(String name) {
        Path file = folder.resolve(name);
        Disk.write(
                file,
                new String(Disk.read(file), UTF_8)
                        .replaceFirst("(?m)(format\"?: |^)1\\b", "$12")
                        .getBytes(UTF_8));
        assertThatThrownBy(this::readEverything)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(file + " has format 2 and comes from a newer Clew");
    }

    @Test
    void aCheckpointFromANewerClewIsRefusedAndKept() {
        StoredConfiguration stored = readEverything().getFirst();
        Path file = stored.run(1).checkpointFile();
        byte[] content = Disk.read(file);
        // A byte opens the map and another the key; a small number is one byte in CBOR.
        content[2 + "format".length()] = 2;
        Disk.write(file, content);
        assertThat(extend(stored).failures())
                .singleElement()
                .extracting(Failure::message)
                .asString()
                .contains(file + " has format 2");
        assertThat(file).hasBinaryContent(content);
    }

    private List<StoredConfiguration> readEverything() {
        List<StoredConfiguration> all = Results.at(folder).orElseThrow().configurations();
        for (StoredConfiguration stored : all) {
            StoredRun run = stored.run(1);
            assertThat(experiment(stored).configurations().getFirst().identity().matches(stored.manifest()))
                    .isTrue();
            assertThat(List.of(run.summary(), run.status(), run.attempts("unseen"), stored.reference("unseen")))
                    .allMatch(Optional::isPresent);
            assertThat(run.history().rows()).isPositive();
            assertThat(run.milestones()).hasSize(stored.manifest().changingMazes() ? 1 : 0);
            assertThat(run.archive().isPresent())
                    .isEqualTo(stored.manifest().name().equals("rt-neat"));
            ControllerFile.read(run.championFile());
        }
        return all;
    }

    private Runner.Ending extend(StoredConfiguration stored) {
        return new Runner(1, notes::add)
                .run(
                        experiment(stored, Change.parse("budget.evaluations=200"), Change.parse("repetitions=2")),
                        _ -> true,
                        folder);
    }

    private static Experiment experiment(StoredConfiguration stored, Change... changes) {
        return new ExperimentReader(Engine.CATALOG, Engine.SHIPPED, _ -> {})
                .read(ExperimentFile.at(stored.experimentFile()), List.of(changes));
    }
}
