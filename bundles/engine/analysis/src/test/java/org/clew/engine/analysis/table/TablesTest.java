package org.clew.engine.analysis.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.clew.engine.analysis.Fixture.column;
import static org.clew.engine.analysis.Fixture.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Fixture;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.RunFilter;
import org.clew.engine.store.Attempts;
import org.clew.engine.store.BaselineResult;
import org.clew.engine.store.Format;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.RunState;
import org.clew.engine.store.Status;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.TestResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablesTest {
    private static final Manifest.TestSet SET = new Manifest.TestSet(Fixture.TEST, "key", 100, 200);

    @TempDir
    Path folder;

    private List<Table> tables(Table.Kind kind) {
        return Fixture.tables(compare(folder), Options.DEFAULT, kind);
    }

    private void robot(String name, int... trainingSolved) {
        StoredConfiguration stored =
                new Fixture(folder, name).untilSolved(50_000).repetitions(20).write();
        for (StoredRun run : stored.runs()) {
            int solved = run.repetition() <= trainingSolved.length ? trainingSolved[run.repetition() - 1] : 100;
            Fixture.finish(run, solved, List.of(Fixture.result(SET, solved == 100 ? 100 - run.repetition() % 2 : 0)));
        }
    }

    @Test
    void theRobotPapersTableComesOutUnasked() {
        // The reference sample "mazes solved, mostly 100", whose successes are those of the first Fisher case.
        robot("hybrid", 92, 82);
        robot("fitness", 99, 97, 95, 91, 88, 80, 76, 70, 61, 39);
        Table training = tables(Table.Kind.TRAINING).getFirst();
        assertThat(column(training, "Mazes solved: mean (sd)")).containsExactly("98.7 (4.3)", "89.8 (16.7)");
        assertThat(column(training, "Mazes solved: all")).containsExactly("18/20", "10/20");
        Table pairs = tables(Table.Kind.PAIRS).getFirst();
        assertThat(pairs.rows().getFirst().cells())
                .extracting(Cell::text)
                .containsExactly(
                        "hybrid", "fitness", "0.71", "0.007", "0.007", "0.70", "0.007", "0.007", "0.014", "0.014");
        List<Table> tests = tables(Table.Kind.TEST);
        assertThat(column(tests.get(0), "Mazes solved: all")).containsExactly("9/20", "5/20");
        assertThat(tests.get(1).title()).endsWith("successful runs only");
        assertThat(column(tests.get(1), "Runs")).containsExactly("18/20", "10/20");
        assertThat(column(tests.get(1), "Mazes solved: mean (sd)")).containsExactly("99.5 (0.5)", "99.5 (0.5)");
    }

    @Test
    void aMazeIsWonOrLostOnlyByMoreThanHalfOfTheRuns() {
        StoredConfiguration stored = new Fixture(folder, "plain")
                .repetitions(4)
                .tests(new Manifest.TestSet("t", "key", 5, 200))
                .write();
        List<String> verdicts = List.of("++-=+", "++--+", "+--=+", "--=-+");
        stored.runs()
                .forEach(run -> Fixture.finish(
                        run,
                        100,
                        List.of(new TestResult("t", 5, 5, 0, 1, verdicts.get(run.repetition() - 1), List.of()))));
        assertThat(tables(Table.Kind.BASELINE).getFirst().rows().getFirst().cells())
                .extracting(Cell::text)
                .containsExactly("plain", "4", "40.0", "40.0", "20.0", "50.0", "20.0", "60.0");
    }

    @Test
    void theBaselineIsAReferenceRowThatNoTestCounts() {
        BaselineResult baseline = new BaselineResult(Format.CURRENT, Fixture.result(SET, 56), Attempts.of(List.of()));
        new Fixture(folder, "a").solving(10, 20, 60).write(Fixture.TEST, baseline);
        new Fixture(folder, "b").solving(1, 2, 3).write(Fixture.TEST, baseline);
        Table test = tables(Table.Kind.TEST).getFirst();
        assertThat(column(test, "Configuration")).containsExactly("a", "b", "follower");
        assertThat(column(test, "Mazes solved: median")).containsExactly("20.0", "2.0", "56.0");
        assertThat(column(test, "Mazes solved: rate")).containsExactly("30.0%", "2.0%", "56.0%");
        assertThat(test.rows()).extracting(Table.Row::reference).containsExactly(false, false, true);
        assertThat(tables(Table.Kind.PAIRS).getLast().rows()).hasSize(1);
    }

    @Test
    void runsWithoutAResultAreCountedAndNotAveragedIn() {
        StoredConfiguration stored = new Fixture(folder, "plain").repetitions(7).solving(10, 30);
        Fixture.finish(stored.run(3), 100, List.of());
        stored.run(5).write(Status.now(RunState.FAILED, 0, 0, "no memory"));
        Table test = tables(Table.Kind.TEST).getFirst();
        assertThat(column(test, "Runs")).containsExactly("2/7");
        assertThat(column(test, "Mazes solved: mean (sd)")).containsExactly("20.0 (14.1)");
        assertThat(test.notes()).singleElement().asString().contains("1 finished run");
        Table leftOut = tables(Table.Kind.LEFT_OUT).getFirst();
        assertThat(column(leftOut, "Repetitions")).containsExactly("4, 6-7", "5");
        assertThat(column(leftOut, "Cause")).containsExactly("", "no memory");
    }

    @Test
    void otherMazesAreNeverTestedAgainstEachOther() {
        new Fixture(folder, "a").settings("{'training': {'count': 3}}").solving(1, 2, 3);
        new Fixture(folder, "b")
                .settings("{'training': {'count': 10}}")
                .tests(new Manifest.TestSet(Fixture.TEST, "other", 100, 200))
                .solving(4, 5, 6);
        assertThat(tables(Table.Kind.PAIRS)).isEmpty();
        assertThat(tables(Table.Kind.TEST)).hasSize(2).allSatisfy(table -> {
            assertThat(table.rows()).hasSize(1);
            assertThat(table.notes()).singleElement().asString().startsWith("Not tested on these mazes");
        });
    }

    @Test
    void scoresOfDifferentObjectivesAreNotTestedButMazesSolvedAre() {
        new Fixture(folder, "distance").settings("{'objective': 'distance'}").solving(1, 2);
        new Fixture(folder, "steps").settings("{'objective': 'steps'}").solving(1, 2);
        robot("count");
        Table training = tables(Table.Kind.TRAINING).getFirst();
        assertThat(column(training, "Score, low is good: median")).containsExactly("0.25", "0.25", "");
        assertThat(training.notes()).singleElement().asString().contains("objectives differ");
        Table pairs = tables(Table.Kind.PAIRS).getFirst();
        assertThat(pairs.columns()).extracting(Column::group).doesNotContain("Score");
        assertThat(column(pairs, "Mazes solved: p")).hasSize(3);
    }

    @Test
    void unequalBudgetsShow() {
        new Fixture(folder, "a").budget(300_000).solving(1);
        new Fixture(folder, "b").budget(1500).solving(1);
        assertThat(column(tables(Table.Kind.TEST).getFirst(), "Budget")).containsExactly("300k sim", "1,500 sim");
    }

    @Test
    void holmCorrectsOverThePairsOfTheTable() {
        new Fixture(folder, "low").solving(1, 2, 3, 4, 5);
        new Fixture(folder, "high").solving(21, 22, 23, 24, 25);
        new Fixture(folder, "middle").solving(11, 12, 13, 14, 15);
        Table all = tables(Table.Kind.PAIRS).getLast();
        assertThat(column(all, "First")).containsExactly("high", "high", "middle");
        // Samples that lie wholly apart are 2 of the 252 ways to split ten values.
        assertThat(column(all, "Mazes solved: p")).containsOnly("0.008");
        assertThat(column(all, "Mazes solved: Holm")).containsOnly("0.024");
        assertThat(column(all, "Closest: A")).containsOnly("1.00");
        Table against = Fixture.tables(compare(folder), Options.DEFAULT.withAgainst("middle"), Table.Kind.PAIRS)
                .getLast();
        assertThat(column(against, "Second")).containsExactly("high", "low");
        assertThat(column(against, "Mazes solved: A")).containsExactly("0.00", "1.00");
        assertThat(column(against, "Mazes solved: Holm")).containsOnly("0.016");
    }

    @Test
    void ofManyConfigurationsOnlyTheBestIsTested() {
        IntStream.range(0, 13).forEach(index -> new Fixture(folder, "c" + index).solving(index, index + 1));
        Table pairs = tables(Table.Kind.PAIRS).getLast();
        assertThat(column(pairs, "First")).hasSize(12).containsOnly("c12");
        assertThat(pairs.notes()).hasSize(1);
    }

    @Test
    void onlyTheSettingsThatDifferAreListed() {
        new Fixture(folder, "a")
                .settings("{'seed': 1, 'algorithm': {'type': 'ga', 'size': 20, 'rate': 0.5}, 'hidden': [4]}")
                .solving(1);
        new Fixture(folder, "b")
                .settings("{'seed': 1, 'algorithm': {'type': 'ga', 'size': 50, 'rate': 0.5}, 'hidden': [4, 2]}")
                .solving(1);
        new Fixture(folder, "c")
                .settings("{'seed': 1, 'algorithm': {'type': 'es', 'sigma': 2}, 'hidden': [4], 'selection': {'count':"
                        + " 5}}")
                .solving(1);
        Table table = tables(Table.Kind.DIFFERENCES).getFirst();
        assertThat(table.columns())
                .extracting(Column::name)
                .containsExactly("Configuration", "algorithm", "algorithm.size", "hidden", "selection");
        assertThat(column(table, "algorithm.size")).containsExactly("20", "50", "");
        assertThat(column(table, "hidden")).containsExactly("[4]", "[4, 2]", "[4]");
    }

    @Test
    void seedsThatADoubleWouldConfuseStayApart() {
        new Fixture(folder, "a").settings("{'seed': 9007199254740993}").solving(1);
        new Fixture(folder, "b").settings("{'seed': 9007199254740992}").solving(1);
        assertThat(column(tables(Table.Kind.DIFFERENCES).getFirst(), "seed"))
                .containsExactly("9007199254740993", "9007199254740992");
    }

    @Test
    void theTableOfRunsLeadsToEachRun() {
        new Fixture(folder, "plain").repetitions(3).solving(7, 9);
        Comparison comparison = compare(folder);
        Table runs = RunsTable.of(comparison, Optional.of(comparison.testSets().getFirst()), RunFilter.ALL);
        assertThat(column(runs, "Test: solved")).containsExactly("7", "9", "");
        assertThat(runs.rows()).extracting(row -> row.run().orElseThrow()).isEqualTo(comparison.runs());
    }
}
