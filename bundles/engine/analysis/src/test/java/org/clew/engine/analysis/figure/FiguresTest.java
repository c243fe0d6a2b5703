package org.clew.engine.analysis.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.clew.engine.analysis.Fixture.compare;
import static org.clew.engine.analysis.Fixture.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.clew.engine.analysis.Average;
import org.clew.engine.analysis.Axis;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Fixture;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.report.Csv;
import org.clew.engine.analysis.stats.Interval;
import org.clew.engine.store.Attempts;
import org.clew.engine.store.Format;
import org.clew.engine.store.History;
import org.clew.engine.store.Manifest;
import org.clew.engine.store.RunState;
import org.clew.engine.store.Spent;
import org.clew.engine.store.Status;
import org.clew.engine.store.StoredConfiguration;
import org.clew.engine.store.StoredRun;
import org.clew.engine.store.Summary;
import org.clew.engine.store.TestResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FiguresTest {
    @TempDir
    Path folder;

    private LineChart chart(String column, Options options) {
        return new Convergence(compare(folder), options, new Histories()).chart(column);
    }

    private static List<Double> values(LineChart chart, int series, ToDoubleFunction<LineChart.Spot> part) {
        return chart.series().get(series).points().stream()
                .map(part::applyAsDouble)
                .toList();
    }

    @Test
    void aCurveIsTheMedianWithItsQuartilesOrTheMeanWithItsError() {
        StoredConfiguration stored = new Fixture(folder, "plain").solving(0, 0, 0);
        history(stored.run(1), 9, 1);
        history(stored.run(2), 8, 2);
        history(stored.run(3), 4, 3);
        assertThat(chart(History.SCORE, Options.DEFAULT).series().getFirst().points())
                .containsExactly(new LineChart.Spot(30, 8, 6, 8.5, 3), new LineChart.Spot(60, 2, 1.5, 2.5, 3));
        LineChart mean = chart(History.SCORE, Options.DEFAULT.with(Average.MEAN).with(Axis.GENERATIONS));
        assertThat(values(mean, 0, LineChart.Spot::x)).containsExactly(1.0, 2.0);
        assertThat(values(mean, 0, LineChart.Spot::y)).containsExactly(7.0, 2.0);
        assertThat(values(mean, 0, LineChart.Spot::high).getLast()).isCloseTo(2 + 1 / Math.sqrt(3), within(1e-12));
    }

    @Test
    void aRunThatStopsWhenSolvedCarriesItsValueOnButNotItsDiversity() {
        StoredConfiguration stored =
                new Fixture(folder, "hybrid").untilSolved(500).solving(0, 0);
        history(stored.run(1), 100);
        history(stored.run(2), 20, 40, 100);
        LineChart solved = chart(History.SOLVED, Options.DEFAULT);
        assertThat(solved.x().label()).isEqualTo("Evaluations");
        assertThat(values(solved, 0, LineChart.Spot::x)).containsExactly(10.0, 20.0, 30.0, 500.0);
        assertThat(values(solved, 0, LineChart.Spot::y)).containsExactly(60.0, 70.0, 100.0, 100.0);
        assertThat(values(chart(History.DIVERSITY, Options.DEFAULT), 0, LineChart.Spot::runs))
                .containsExactly(2.0, 1.0);
    }

    @Test
    void unfinishedAndUnreadableRunsStayOutOfTheAverage() throws IOException {
        StoredConfiguration stored = new Fixture(folder, "plain").repetitions(3).solving(0, 0);
        history(stored.run(1), 5, 4);
        Files.writeString(stored.run(2).historyFile(), "format,score\n1,many\n");
        history(stored.run(3), 90);
        stored.run(3).write(Status.now(RunState.RUNNING, 0, 0, ""));
        LineChart chart = chart(History.SCORE, Options.DEFAULT);
        assertThat(chart.series())
                .extracting(LineChart.Series::label)
                .containsExactly("plain", "plain, run 3 (running)");
        assertThat(values(chart, 0, LineChart.Spot::y)).containsExactly(5.0, 4.0);
        assertThat(chart.caption().note()).contains("2 runs not counted");
    }

    @Test
    void trainingSetsOfUnequalSizeAreComparedInPercent() {
        history(new Fixture(folder, "hundred").solving(0).run(1), 50);
        StoredRun run = new Fixture(folder, "four").write().run(1);
        run.write(new Summary(
                Format.CURRENT, run.configuration().manifest().budget(), Spent.NOTHING, 0, 4, 3, 1, List.of()));
        history(run, 3);
        assertThat(chart(History.SOLVED, Options.DEFAULT).series())
                .extracting(curve -> curve.points().getFirst().y())
                .containsExactly(50.0, 75.0);
    }

    @Test
    void aViewSeesAHistoryGrow() {
        StoredRun run = new Fixture(folder, "plain").solving(0).run(1);
        Convergence convergence = new Convergence(compare(folder), Options.DEFAULT, new Histories());
        history(run, 5);
        assertThat(values(convergence.chart(History.SCORE), 0, LineChart.Spot::y))
                .containsExactly(5.0);
        history(run, 5, 4);
        assertThat(values(convergence.chart(History.SCORE), 0, LineChart.Spot::y))
                .containsExactly(5.0, 4.0);
        assertThat(convergence.columns()).containsExactly(History.SCORE, History.SOLVED, History.DIVERSITY);
    }

    @Test
    void changingMazesAreSmoothedUnlessTheReaderSaysOtherwise() {
        history(new Fixture(folder, "plain").changingMazes().solving(0).run(1), 9, 0, 3, 6, 0);
        assertThat(chart(History.SCORE, Options.DEFAULT).caption().note()).contains("Moving average over 5");
        assertThat(values(chart(History.SCORE, smoothed(3)), 0, LineChart.Spot::y))
                .containsExactly(9.0, 4.0, 3.0, 3.0, 3.0);
        assertThat(values(chart(History.SCORE, smoothed(1)), 0, LineChart.Spot::y))
                .containsExactly(9.0, 0.0, 3.0, 6.0, 0.0);
    }

    @Test
    void aLongHistoryIsThinnedToTrueValuesAndKeepsItsEnds() {
        history(
                new Fixture(folder, "plain").solving(0).run(1),
                IntStream.rangeClosed(1, 5000).asDoubleStream().toArray());
        List<LineChart.Spot> points = chart(History.SCORE, Options.DEFAULT.with(Axis.GENERATIONS))
                .series()
                .getFirst()
                .points();
        assertThat(points).hasSizeBetween(100, 250).allMatch(spot -> spot.x() == spot.y());
        assertThat(List.of(points.getFirst().x(), points.getLast().x())).containsExactly(1.0, 5000.0);
    }

    @Test
    void theStepLimitCurveCountsTheMazesSolvedWithinEachLimit() {
        Attempts attempts = new Attempts(
                Format.CURRENT,
                new boolean[] {true, true, false, true},
                new int[] {1, 3, 2, 4},
                new float[4],
                new float[4]);
        new Fixture(folder, "plain")
                .tests(new Manifest.TestSet("t", "key", 4, 4))
                .solving(3)
                .run(1)
                .write("t", attempts);
        Comparison comparison = compare(folder);
        LineChart chart = new Generalisation(comparison, Options.DEFAULT)
                .stepLimit(comparison.testSets().getFirst());
        assertThat(values(chart, 0, LineChart.Spot::y)).containsExactly(0.0, 25.0, 25.0, 50.0, 75.0);
    }

    @Test
    void earlierChampionsGiveACurveAgainstTheBudget() {
        List<TestResult.Earlier> champions = List.of(
                new TestResult.Earlier(new Spent(1, 10, 30, 0), 5, 9),
                new TestResult.Earlier(new Spent(9, 90, 270, 0), 40, 2));
        Fixture.finish(
                new Fixture(folder, "plain").write().run(1),
                100,
                List.of(new TestResult(Fixture.TEST, 100, 40, 2, 1, "", champions)));
        Comparison comparison = compare(folder);
        assertThat(new Generalisation(comparison, Options.DEFAULT)
                        .alongTheWay(comparison.testSets().getFirst())
                        .series()
                        .getFirst()
                        .points())
                .containsExactly(new LineChart.Spot(30, 5, 5, 5, 1), new LineChart.Spot(270, 40, 40, 40, 1));
    }

    @Test
    void whiskersStopShortOfAnOutlier() {
        new Fixture(folder, "plain").solving(10, 12, 14, 16, 90);
        Comparison comparison = compare(folder);
        BoxPlot plot = new BoxPlots(comparison, Options.DEFAULT)
                .solved(comparison.testSets().getFirst());
        assertThat(plot.boxes().getFirst().quartiles()).isEqualTo(new Interval(12, 16));
        assertThat(plot.boxes().getFirst().whiskers()).isEqualTo(new Interval(10, 16));
        assertThat(Csv.of(plot.data())).startsWith("series,repetition,").endsWith("plain,4,16\nplain,5,90\n");
    }

    @Test
    void aSweepOfTwoSettingsGivesAHeatMapAndCurvesOfTheBest() {
        for (int size = 1; size <= 5; size++) {
            for (int rate = 1; rate <= 3; rate++) {
                history(
                        new Fixture(folder, size + "-" + rate)
                                .sweep("rate", "0." + rate, "size", "" + size)
                                .solving(10 * size + rate)
                                .run(1),
                        1,
                        2);
            }
        }
        List<Figure> figures = Figures.of(compare(folder), Options.DEFAULT);
        assertThat(figures).extracting(figure -> figure.caption().name()).doesNotHaveDuplicates();
        HeatMap map = (HeatMap) figures.getLast();
        assertThat(map.rows()).isEqualTo(new HeatMap.Side("rate", List.of("0.1", "0.2", "0.3")));
        assertThat(map.tiles()).hasSize(15).allMatch(tile -> tile.value() == 10 * (tile.column() + 1) + tile.row() + 1);
        LineChart curves = (LineChart) figures.getFirst();
        assertThat(curves.series())
                .extracting(LineChart.Series::label)
                .containsExactly("5-3", "5-2", "5-1", "4-3", "4-2", "4-1");
        assertThat(curves.series())
                .extracting(LineChart.Series::colour)
                .doesNotHaveDuplicates()
                .allMatch(colour -> colour < 6);
        assertThat(curves.caption().note()).contains("best 6 of 15");
    }

    private static Options smoothed(int generations) {
        Options usual = Options.DEFAULT;
        return new Options(
                usual.axis(),
                usual.average(),
                Optional.of(generations),
                usual.runs(),
                usual.against(),
                usual.curves(),
                usual.logarithmic());
    }
}
