package org.clew.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.clew.api.BadInputException;
import org.clew.engine.experiment.Experiment;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.engine.runner.Failure;
import org.clew.engine.runner.Runner;
import org.clew.engine.store.Disk;
import org.clew.engine.store.History;
import org.clew.engine.store.Results;
import org.clew.engine.store.RunState;
import org.clew.engine.store.Spent;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.Summary;
import org.clew.engine.store.TestResult;
import org.clew.harness.Engine;
import org.clew.harness.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that is finished is ever lost or mixed. */
class ResultsFolderTest {
    private static final String SMALL =
            "{repetitions: 2, budget: {simulations: 1000}, algorithm: {population: 20}, tests: {t: {count: 10}}}";

    @TempDir
    Path folder;

    private final List<String> notes = new CopyOnWriteArrayList<>();

    @Test
    void aRunStopsBeforeTheBatchThatWouldExceedItsBudget() {
        assertThat(firstRun(SMALL).summary().orElseThrow().spent())
                .extracting(Spent::generations, Spent::evaluations, Spent::simulations)
                .containsExactly(16L, 320L, 960L);
    }

    @Test
    void parentsScoredAgainAndTheSelectionSetArePaidFor() {
        StoredRun run = firstRun(SMALL, "training.regenerate=true", "selection.count=10");
        assertThat(run.history().column(History.SIMULATIONS)).containsExactly(60, 180, 300, 420, 540, 660, 780);
        assertThat(run.summary().orElseThrow().spent().simulations()).isEqualTo(980);
        assertThat(notes).isEmpty();
    }

    @Test
    void aRaceKeepsBudgetOnlyForItsFinalists() {
        StoredRun run = firstRun(
                SMALL,
                "algorithm={type: es, pairs: 1, race: {starts: 8, round: 2, finalists: 2}}",
                "selection.count=150");
        // Two generations each of 8 and of 4 searches, 26 of the 2 finalists, and then 300 for the selection.
        assertThat(run.summary().orElseThrow().spent())
                .extracting(Spent::generations, Spent::simulations)
                .containsExactly(30L, 984L);
    }

    @Test
    void aSelectionSetThatTakesMostOfTheBudgetIsPointedOut() {
        firstRun(SMALL, "selection.count=40");
        assertThat(notes)
                .singleElement()
                .asString()
                .contains("training ended after 180 of 1,000 simulations", "20 members on 40 selection mazes");
    }

    @Test
    void aPopulationTooLargeForTheSelectionSetSendsItsBest() {
        StoredRun run = firstRun(SMALL, "algorithm={type: cma-es, warm-start: {samples: 200}}", "selection.count=100");
        assertThat(run.summary().orElseThrow().spent())
                .extracting(Spent::evaluations, Spent::simulations)
                .containsExactly(204L, 1000L);
    }

    @Test
    void aRunCanStopOnceItSolvesItsMazes() {
        double[] solved = firstRun(SMALL, "training.size=3x3", "budget={evaluations: 50000, stop-when-solved: true}")
                .history()
                .column(History.SOLVED);
        assertThat(solved).endsWith(3).containsOnlyOnce(3);
    }

    @Test
    void onFixedMazesTheChampionNeverGetsWorse() {
        double[] scores =
                firstRun(SMALL, "algorithm.replacement=generational").history().column(History.SCORE);
        assertThat(scores).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(scores[scores.length - 1]).isLessThan(scores[0]);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        algorithm.population=30    | algorithm.population was 20, now 30
        seed=2                     | seed was 1, now 2
        architecture=recurrent     | architecture was feed-forward, now recurrent
        budget.simulations=500     | can be raised but not changed
        budget.evaluations=5000    | can be raised but not changed
        tests.t.max-steps=50       | Give the changed set a new name
        """)
    void anyOtherChangeIsRefused(String change, String message) {
        firstRun(SMALL);
        Map<String, String> before = Folders.contents(folder);
        assertThatThrownBy(() -> firstRun(SMALL, change))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
        assertThat(Folders.contents(folder)).isEqualTo(before);
    }

    @Test
    void aChangedMazeFileIsAnotherExperiment(@TempDir Path mazes) {
        Disk.write(mazes.resolve("maze.txt"), Disk.read(GridTest.CASES.resolve("maze-00.txt")));
        StoredRun run = firstRun(SMALL, "training.files=" + mazes);
        Disk.write(mazes.resolve("maze.txt"), Disk.read(GridTest.CASES.resolve("maze-01.txt")));
        assertThatThrownBy(() -> firstRun(SMALL, "training.files=" + mazes))
                .hasMessageContaining("the files that they name have changed");

        Experiment kept = new ExperimentReader(Engine.CATALOG, Engine.SHIPPED, _ -> {})
                .read(ExperimentFile.at(run.configuration().experimentFile()), List.of());
        assertThat(kept.configurations().getFirst().manifest().identity())
                .isEqualTo(run.configuration().manifest().identity());
    }

    @Test
    void aNewTestSetNeedsNoTrainingAndKeepsTheOthers() throws IOException {
        StoredRun run = firstRun(SMALL);
        Files.delete(run.checkpointFile());
        Summary summary = firstRun(SMALL, "tests={}", "tests.u.size=7x7", "repetitions=1")
                .summary()
                .orElseThrow();
        assertThat(summary.tests()).extracting(TestResult::name).containsExactly("u", "t");
        assertThat(run.checkpointFile()).doesNotExist();
        assertThat(StoredConfiguration.at(run.configuration().path())
                        .orElseThrow()
                        .runs())
                .hasSize(2)
                .allMatch(each -> each.state() == RunState.FINISHED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"checkpoint.cbor", "history.csv", "summary.json"})
    void aDamagedFileIsNamedAndItsWorkDoneAgain(String name, @TempDir Path fresh) {
        Path file = firstRun(SMALL).path().resolve(name);
        Disk.write(file, Arrays.copyOf(Disk.read(file), 100));
        firstRun(SMALL, "budget.simulations=2000");
        Engine.run(Engine.experiment(SMALL, "budget.simulations=2000"), fresh, 1);
        assertThat(notes).singleElement().asString().contains(file + " is damaged");
        assertThat(Folders.contents(folder)).isEqualTo(Folders.contents(fresh));
    }

    @Test
    void aDiskThatCannotBeWrittenStopsTheExperimentAndHarmsNothing() throws IOException {
        StoredRun first = firstRun(SMALL);
        Map<String, String> finished = Folders.contents(first.path());
        Path full = Path.of("/dev/full");
        assumeTrue(Files.exists(full));
        Files.createSymbolicLink(
                Files.createDirectories(first.configuration().run(3).path()).resolve(".checkpoint.cbor.draft"), full);

        Runner.Ending ending = run(SMALL, "repetitions=4");

        assertThat(ending.failures())
                .singleElement()
                .extracting(Failure::message)
                .asString()
                .contains("cannot write", "checkpoint.cbor", "No space left");
        assertThat(Folders.contents(first.path())).isEqualTo(finished);
        assertThat(run(SMALL, "repetitions=4").complete()).isTrue();
    }

    @Test
    void aKillAfterTheSummaryLeavesNothingBehind() {
        StoredRun run = firstRun(SMALL);
        Map<String, String> undisturbed = Folders.contents(folder);
        Disk.write(run.path().resolve(".status.json.draft"), new byte[1]);
        firstRun(SMALL);
        assertThat(Folders.contents(folder)).isEqualTo(undisturbed);
    }

    @Test
    void aRunThatFailsIsRecordedAndTheOthersGoOn() {
        Runner.Ending ending = run(SMALL, "sweep={algorithm: [{population: 500}, {population: 20}]}");
        assertThat(ending.failures())
                .hasSize(2)
                .allMatch(failure ->
                        failure.isBadInput() && failure.message().contains("too small for the first generation"));
        assertThat(ending.results().configurations())
                .extracting(stored -> stored.run(1).state())
                .containsExactly(RunState.FAILED, RunState.FINISHED);
    }

    @Test
    void noNameLeavesTheFolder() {
        Path inner = folder.resolve("a/b");
        Results results = Engine.run(
                Engine.experiment(
                        SMALL,
                        "repetitions=1",
                        "tests={'../../t': {count: 1}}",
                        "variants={'../up': {}, '..': {}, '/root': {}, 'results.json': {}, '=1+1': {}, 'a\"<%': {}}"),
                inner,
                2);
        assertThat(results.configurations())
                .hasSize(6)
                .allMatch(stored -> stored.path().getParent().equals(inner)
                        && stored.run(1).attempts("../../t").isPresent());
        assertThat(Folders.contents(folder).keySet()).allMatch(file -> file.startsWith("a/b/"));
    }

    private StoredRun firstRun(String yaml, String... changes) {
        Runner.Ending ending = run(yaml, changes);
        assertThat(ending.failures()).isEmpty();
        return ending.results().configurations().getFirst().run(1);
    }

    private Runner.Ending run(String yaml, String... changes) {
        return new Runner(1, notes::add).run(Engine.experiment(yaml, changes), _ -> true, folder);
    }
}
