package org.clew.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.world.Evaluation;
import org.clew.engine.binding.Assembly;
import org.clew.engine.binding.ControllerFile;
import org.clew.engine.experiment.Configuration;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.experiment.Recipe;
import org.clew.engine.store.Disk;
import org.clew.engine.store.Results;
import org.clew.engine.store.RunState;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;
import org.clew.harness.Engine;
import org.clew.harness.Folders;
import org.clew.harness.Product;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same file and seed give the same bytes, however they come to be run. */
class RepeatabilityTest {
    @TempDir
    static Path undisturbed;

    private static Results results;

    @TempDir
    Path folder;

    @BeforeAll
    static void runUndisturbed() {
        results = Engine.run(Engine.experiment(Methods.ALL), undisturbed, 1);
    }

    @Test
    void onManyThreads() {
        Engine.run(Engine.experiment(Methods.ALL), folder, 5);
        assertSameAsUndisturbed();
    }

    @Test
    void whenOneRunIsSplitOverThreads() {
        Experiment large = Engine.experiment(
                "{repetitions: 1, budget: {evaluations: 600}, training: {count: 150}, tests: {t: {count: 900}}}");
        Engine.run(large, folder.resolve("one"), 1);
        Engine.run(large, folder.resolve("four"), 4);
        assertThat(Folders.contents(folder.resolve("four"))).isEqualTo(Folders.contents(folder.resolve("one")));
    }

    @Test
    void whenTheBudgetIsRaisedBitByBit() {
        for (int budget : List.of(250, 251, 420, 610, 900)) {
            Engine.run(Engine.experiment(Methods.ALL, "budget.evaluations=" + budget), folder, 2);
        }
        assertSameAsUndisturbed();
    }

    @Test
    void whenRepetitionsConfigurationsAndTestsAreAdded() {
        Engine.run(
                Engine.experiment(
                        Methods.ALL,
                        "repetitions=1",
                        "tests={}",
                        "variants={}",
                        "variants.trees={algorithm.population: 30, architecture: decision-tree}"),
                folder,
                2);
        Engine.run(Engine.experiment(Methods.ALL, "tests={}"), folder, 2);
        Engine.run(Engine.experiment(Methods.ALL), folder, 2);
        assertSameAsUndisturbed();
    }

    @Test
    void fromTheExperimentFileInTheResults() {
        for (StoredConfiguration stored : results.configurations()) {
            Engine.run(Engine.experiment(new String(Disk.read(stored.experimentFile()), UTF_8)), folder, 2);
            assertThat(Folders.contents(folder.resolve(stored.path().getFileName())))
                    .isEqualTo(Folders.contents(stored.path()));
        }
    }

    @Test
    void aChampionRepeatsItsTrainingScore() {
        for (Configuration configuration : Engine.experiment(Methods.ALL).configurations()) {
            if (!configuration.manifest().changingMazes()) {
                Recipe recipe = configuration.assemble(new Assembly());
                StoredRun run = StoredConfiguration.at(undisturbed.resolve(configuration.name()))
                        .orElseThrow()
                        .run(2);
                Evaluation again = ControllerFile.read(run.championFile())
                        .bind(Engine.binder())
                        .attempt(
                                recipe.training().first(recipe.sharedMazeRandom(), recipe.ownMazeRandom(2)),
                                recipe.world().maxSteps());
                assertThat(recipe.objective().score(again))
                        .as(configuration.name())
                        .isEqualTo(run.summary().orElseThrow().trainingScore());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 32})
    void inTheRealProductWithNarrowerVectors(int bytes) {
        Disk.write(folder.resolve("methods.yaml"), Methods.ALL.getBytes(UTF_8));
        new Product(folder, "-XX:MaxVectorSize=" + bytes, "-Duser.language=tr", "-Duser.country=TR")
                .succeed("run", "methods.yaml", "--out", "out");
        assertThat(runFiles(folder.resolve("out"))).isEqualTo(runFiles(undisturbed));
    }

    /** Each kill falls a random number of written files after the start, so that every attempt gets a little further. */
    @Test
    void whenTheRealProductIsKilledAtRandomMoments() {
        Disk.write(folder.resolve("methods.yaml"), Methods.ALL.getBytes(UTF_8));
        Path out = folder.resolve("out");
        Product product = new Product(folder);
        Rng random = Rng.of(1);
        for (int kill = 0; kill < 5; kill++) {
            long wanted = countFiles(out) + 3 + random.nextInt(40);
            Product.Running running = product.start("run", "methods.yaml", "--out", "out");
            while (running.process().isAlive() && countFiles(out) < wanted) {
                LockSupport.parkNanos(Duration.ofMillis(3).toNanos());
            }
            running.process().destroyForcibly();
            running.await();
            assertThat(Results.under(out).stream()
                            .flatMap(found -> found.configurations().stream())
                            .flatMap(stored -> stored.runs().stream()))
                    .noneMatch(run -> run.state() == RunState.RUNNING);
        }
        product.succeed("run", "methods.yaml", "--out", "out");
        assertThat(runFiles(out)).isEqualTo(runFiles(undisturbed));
    }

    /** Unlike a walk, this does not mind files that vanish. */
    private static long countFiles(Path path) {
        java.io.File[] entries = path.toFile().listFiles();
        return entries == null
                ? 1
                : Stream.of(entries)
                        .mapToLong(entry -> countFiles(entry.toPath()))
                        .sum();
    }

    /** Outside Felix the plugins have no version, so the manifests differ in that. */
    private static Map<String, String> runFiles(Path results) {
        Map<String, String> files = Folders.contents(results);
        files.keySet().removeIf(file -> file.endsWith("configuration.json"));
        return files;
    }

    private void assertSameAsUndisturbed() {
        assertThat(Folders.contents(folder)).isEqualTo(Folders.contents(undisturbed));
    }
}
