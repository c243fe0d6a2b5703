package org.clew.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.clew.engine.analysis.Comparison;
import org.clew.engine.analysis.Group;
import org.clew.engine.analysis.Options;
import org.clew.engine.analysis.figure.Figures;
import org.clew.engine.analysis.figure.HeatMap;
import org.clew.engine.analysis.report.Report;
import org.clew.engine.store.Disk;
import org.clew.engine.store.History;
import org.clew.engine.store.StoredRun;
import org.clew.harness.Engine;
import org.clew.harness.Product;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final String EXPERIMENT = """
        name: small
        repetitions: 2
        budget: {simulations: 1500}
        algorithm: {type: genetic, population: 10}
        tests:
          unseen: {generator: kruskal, size: 5x5, count: 20, along-the-way: true}
        """;

    @TempDir
    Path folder;

    @Test
    void theCommandWritesAPageAndSavesEveryChart() {
        Engine.run(
                Engine.experiment(EXPERIMENT + "sweep: {algorithm.population: [6, 10], training.count: [1, 2]}"),
                folder.resolve("results"),
                1);
        new Product(folder)
                .succeed(
                        "report",
                        "results",
                        "results/.",
                        "--out",
                        "page.html",
                        "--charts",
                        "charts",
                        "--curve",
                        "mean-score",
                        "--log",
                        "--axis",
                        "generations");
        assertThat(folder.resolve("page.html"))
                .content(UTF_8)
                .contains("4 configurations, 8 runs", "wall-follower", ">Generations, log scale</text");
        List<String> names = List.of(
                "convergence",
                "diversity",
                "curve-mean-score",
                "sweep",
                "test-unseen-solved",
                "test-unseen-closest",
                "test-unseen-detour",
                "test-unseen-step-limit",
                "test-unseen-budget",
                "test-unseen-sweep");
        for (String name : names) {
            for (String ending : List.of(".svg", ".png", ".csv")) {
                assertThat(folder.resolve("charts").resolve(name + ending)).isNotEmptyFile();
            }
        }
    }

    @Test
    void trainingMazesAreKnownByTheirFilesContentAndNotByThePath() {
        Path file = folder.resolve("maze.txt");
        List<String> mazes = List.of("maze-00.txt", "maze-01.txt", "maze-00.txt");
        List<Group> groups = new ArrayList<>();
        for (String maze : mazes) {
            Disk.write(file, Disk.read(GridTest.CASES.resolve(maze)));
            Path results = folder.resolve("results-" + groups.size());
            Engine.run(Engine.experiment(EXPERIMENT, "training.files=['" + file + "']"), results, 1);
            groups.addAll(Comparison.of(List.of(results)).groups());
        }
        assertThat(groups.getFirst().task())
                .isNotEqualTo(groups.get(1).task())
                .isEqualTo(groups.get(2).task());
    }

    @Test
    void theMapOfTheElitesAgreesWithTheHistory() {
        StoredRun run = Engine.run(
                        Engine.experiment(EXPERIMENT, "repetitions=1", "algorithm.type=map-elites"), folder, 1)
                .configurations()
                .getFirst()
                .run(1);
        HeatMap map = (HeatMap) Figures.of(Comparison.of(List.of(folder)), Options.DEFAULT).stream()
                .filter(figure -> figure.caption().name().equals("map"))
                .findAny()
                .orElseThrow();
        History history = run.history();
        assertThat(map.tiles().size() / 400.0).isEqualTo(history.column("coverage")[history.rows() - 1]);
        assertThat(map.range().low()).isEqualTo(run.summary().orElseThrow().trainingScore());
    }

    @Test
    void aFolderWithNoResultsIsBadInput() {
        Product.Output output = new Product(folder).run("report", ".");
        assertThat(output.status()).isEqualTo(2);
        assertThat(output.err()).contains("holds no results").doesNotContain("Exception");
    }

    @Test
    void aBaselineAddedLaterJoinsTheTableAndChangesNoRun() {
        Engine.run(Engine.experiment(EXPERIMENT), folder, 1);
        Report before = Report.of(Comparison.of(List.of(folder)));
        assertThat(before.text()).contains("wall-follower").doesNotContain("random-walk");
        Engine.run(Engine.experiment(EXPERIMENT, "tests.unseen.baselines=[random-walk]"), folder, 1);
        Report after = Report.of(Comparison.of(List.of(folder)));
        assertThat(after.text()).contains("wall-follower", "random-walk");
        assertThat(after.csv()).isEqualTo(before.csv());
    }
}
